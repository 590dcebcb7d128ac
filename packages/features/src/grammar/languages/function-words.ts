/** The commonest function words of each language that the others here do not share. */
export const FUNCTION_WORDS = {
  de: "der die das den dem des ein eine einen und zu von mit auf für im nach bei aus ist sind hat sich es sie er ich wir dass daß".split(
    " ",
  ),
  en: "the of and to for with at by from that this it he she they we you i are were be has have but or".split(" "),
  hu: "az és egy hogy de ez azt ezt mint vagy ha aki amely ami mert pedig én ő után között szerint minden s".split(" "),
};
