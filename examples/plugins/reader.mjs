// A reader for one sentence on each line, whose tokens are written form/lemma/UPOS/head/label. Use it with
// `--from slashes`, or let verbclass recognise it. A transcript turns words into checked sentences.
import { cutBlocks, defineReader, lastLineEnd, Transcript, transcriptParser } from "verbclass";

async function* split(chunks) {
  const transcript = new Transcript();
  let line = 0;
  for await (const { bytes } of cutBlocks(chunks, lastLineEnd)) {
    for (const text of new TextDecoder().decode(bytes).replace(/\n$/, "").split("\n")) {
      line++;
      transcript.startSentence();
      for (const token of text.match(/\S+/g) ?? []) {
        const [form, lemma, upos, head, label] = token.split("/");
        transcript.add({ form, lemma, upos, head, label }, line);
      }
    }
    yield transcript.take();
  }
}

export default defineReader({
  name: "slashes",
  summary: "One sentence on each line, as form/lemma/UPOS/head/label",
  extensions: [".slashes"],
  recognises: (head) => /^\S+\/[A-Z]+\/\d+\/\S+\s/.test(head),
  create: () => ({ split, parser: transcriptParser }),
});
