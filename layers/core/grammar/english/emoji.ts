import type { WordTable } from "../compile.ts";
import { OpinionKind } from "../reading.ts";
import { Role } from "../tables.ts";

/** Emoji without skin tone or variation selector, and emoticons in lower case. */
export const EMOJI: WordTable = {
  role: Role.OPINION,
  kind: OpinionKind.EMOJI,
  words: {
    3: "😍 🥰 🤩 😻 ❤ ♥ ♡ 🧡 💛 💚 💙 💜 🤍 🤎 🩷 🩵 💕 💞 💓 💗 💖 💘 💝 💟 ❣ 🫶 💯 🥳 😘 <3 <33 <333",
    2.2: `😀 😃 😄 😁 😊 ☺ 🙂 😇 😋 😎 🤗 😚 😙 😗 😺 😸 😽 🤤 👍 👌 👏 🙌 🎉 🎊 🏆 🥇 🌟 ⭐ 🔥 💪 🤘 🤟 🥂 🔝 😌 🥹 💃 🕺 🐐
      :) :-) :)) :))) :d :-d =) =d :] :-] :o) (: (-: ^_^ ^^ ^.^ ^-^ :') :* :-* c: \\o/ 8-) :3`,
    1.2: `😂 🤣 😆 😹 😉 😜 😝 😛 🙏 ✨ 💫 🌈 🌞 ☀ 🌹 🌸 💐 🎁 🎈 🍾 ✅ ✔ ✌ 🤙 🤝 👑 💎 🚀 📈 💋 🖤 ;) ;-) ;d :p :-p ;p xd`,
    "-1.2": "😐 😑 😕 🫤 😬 😓 😥 😰 😨 😱 😳 🥴 😵 🤨 🥱 😴 💤 🤷 ⚠ 📉 🐌 🤕 🤒 😷 😶 😪 😭 :/ :-/ :\\ :-\\ =/ :| :-| :s :-s -_- -.- >.< >_<",
    "-2.2": `😞 😔 😟 🙁 ☹ 😣 😖 😫 😩 😢 😿 😒 🙄 😤 😦 😧 😾 🤦 💔 ❌ 🚫 ⛔ 🗑 🚮 🤡 🚩 🙅
      :( :-( :(( :((( :'( :'-( =( :[ :-[ ): )-: d: :c ;( t_t ;_; </3`,
    "-3": "😠 😡 🤬 👿 🤮 🤢 👎 💩 🖕 💢 >:( >:-( :@",
  },
};
