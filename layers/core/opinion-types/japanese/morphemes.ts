/** What we read of an IPADIC entry, under kuromoji's names. */
export interface Morpheme {
  surface_form: string;
  /** "*" for a word that the dictionary lacks. */
  basic_form: string;
  pos: string;
  pos_detail_1: string;
  conjugated_form: string;
}

export type Tokenize = (text: string) => Morpheme[];

export const lemmaOf = (morpheme: Morpheme) =>
  morpheme.basic_form === "*" ? morpheme.surface_form : morpheme.basic_form;

export const isSymbol = ({ pos, surface_form }: Morpheme) => pos === "記号" || !/[\p{L}\p{N}]/u.test(surface_form);

/** A noun, verb or adjective with a meaning of its own, not one that helps another word. */
export const isContentWord = ({ pos, pos_detail_1 }: Morpheme) =>
  (pos === "名詞" || pos === "動詞" || pos === "形容詞") && pos_detail_1 !== "非自立" && pos_detail_1 !== "接尾";
