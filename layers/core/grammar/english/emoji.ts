import type { WordTable } from "../compile.ts";
import { OpinionKind } from "../reading.ts";
import { Role } from "../tables.ts";

/** Emoji without skin tone or variation selector, and emoticons in lower case. */
export const EMOJI: WordTable = {
  role: Role.OPINION,
  kind: OpinionKind.EMOJI,
  words: {
    3: "😍 🥰 🤩 😻 ❤ ♥ ♡ 🧡 💛 💚 💙 💜 🤍 🤎 🩷 🩵 💕 💞 💓 💗 💖 💘 💝 💟 ❣ 🫶 💯 🥳 😘 ❤‍🔥 <3",
    2.2: `😀 😃 😄 😁 😊 ☺ 🙂 😇 😋 😎 🤗 😚 😙 😗 😺 😸 😽 🤤 👍 👌 👏 🙌 🎉 🎊 🏆 🥇 🌟 ⭐ 🔥 💪 🤘 🤟 🥂 🔝 😌 🥹 💃 🕺 🐐
      :) :d =) =d :] =] (: ^_^ ^^ ^.^ ^-^ :') :*`,
    1.2: `😂 🤣 😆 😹 😉 😜 😝 😛 🙏 ✨ 💫 🌈 🌞 ☀ 🌹 🌸 💐 🎁 🎈 🍾 ✅ ✔ ✌ 🤙 🤝 👑 💎 🚀 📈 💋 🖤 ;) ;d :p =p ;p xd`,
    "-1.2": "😐 😑 😕 🫤 😬 😓 😥 😰 😨 😱 😳 🥴 😵 🤨 🥱 😴 💤 🤷 ⚠ 📉 🐌 🤕 🤒 😷 😶 😪 😭 :/ :\\ =/ :| -_- >.< >_<",
    "-2.2": `😞 😔 😟 🙁 ☹ 😣 😖 😫 😩 😢 😿 😒 🙄 😤 😦 😧 😾 🤦 🤦‍♀ 🤦‍♂ 😮‍💨 💔 ❌ 🚫 ⛔ 🗑 🚮 🤡 🚩 🙅
      :( :'( =( :[ d: ;( t_t </3`,
    "-3": "😠 😡 🤬 👿 🤮 🤢 👎 💩 🖕 💢 >:(",
  },
};
