/** Nouns of time. A bare accusative headed by one is an adjunct. */
export const TEMPORAL_NOUNS: ReadonlySet<string> = new Set(
  `Sekunde Minute Viertelstunde Stunde Uhr Tag Woche Wochenende Monat Quartal Halbjahr Jahr Jahrzehnt Jahrhundert
  Jahrtausend Morgen Vormittag Mittag Nachmittag Abend Nacht Mitternacht Augenblick Moment Weile Weilchen Zeitlang
  Zeitpunkt Zeitraum Mal Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonnabend Sonntag Januar Februar März
  April Mai Juni Juli August September Oktober November Dezember Frühling Frühjahr Sommer Herbst Winter Vorjahr
  Vortag Weihnachten Ostern Pfingsten`.split(/\s+/),
);
