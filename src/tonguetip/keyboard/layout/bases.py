"""The rows that people already know, which a derived layout starts from."""


def _rows(text: str) -> list[list[str]]:
    return [row.split() for row in text.split(" // ")]


LETTERS = {
    "LATIN": _rows("q w e r t y u i o p // a s d f g h j k l // z x c v b n m"),
    "CYRILLIC": _rows("й ц у к е н г ш щ з х // ф ы в а п р о л д ж э // я ч с м и т ь б ю"),
    "ARABIC": _rows("ض ص ث ق ف غ ع ه خ ح ج // ش س ي ب ل ا ت ن م ك ط // ذ ء ؤ ر ى ة و ز ظ د"),
    "HEBREW": _rows("ק ר א ט ו ן ם פ // ש ד ג כ ע י ח ל ך ף // ז ס ב ה נ מ צ ת ץ"),
}
# The first of each group is on a base; a language's commonest of the group takes its key.
COUNTERPARTS = ["يی", "كک", "هہ"]
# Where people look for a letter whose Unicode name does not say.
RELATIVES = {
    "a": "æɑɐ",
    "d": "ðɖ",
    "e": "əǝɛ",
    "g": "ɣ",
    "h": "ʔʕʾʿˤ",
    "i": "ɩɪ",
    "l": "ƛ",
    "n": "ŋɲ",
    "o": "œɔ",
    "s": "ßʃ",
    "t": "þ",
    "u": "ʊ",
    "z": "ʒ",
    "ь": "ъ",
    "ب": "پ",
    "ت": "ٹ",
    "ج": "چ",
    "د": "ڈ",
    "ر": "ڑژ",
    "ك": "کگ",
    "ک": "كگ",
    "ن": "ں",
    "ه": "ہۀ",
    "ي": "یىې",
    "ی": "يىې",
}
COMMAS, STOPS = ",،、၊፣", ".۔।።။។։。"
AFTER_STOP = ["?", "!", "'", '"', "-", ":", ";", "@"]

SYMBOLS = _rows("1 2 3 4 5 6 7 8 9 0 // + × ÷ = / _ < > [ ] // ! @ # % ^ & * ( ) // - ' \" : ; , ?")
MORE_SYMBOLS = _rows(
    "1 2 3 4 5 6 7 8 9 0 // ` ~ \\ | { } $ € £ ¥ // ° • § ₹ © « » “ ” // … – — ‘ ’ ¡ ¿"
)
NUMBERS = _rows("1 2 3 - // 4 5 6 + // 7 8 9 // , 0 .")
# Each is old enough for Android 7's font.
EMOJI = _rows(
    "😀 😃 😄 😁 😆 😅 😂 🙂 😉 😊 😇 😍 😘 😋 😜 🤗 "
    "🤔 😐 😏 🙄 😌 😔 😴 😷 😎 😕 😮 😳 😢 😭 😱 😡 // "
    "👍 👎 👌 ✌️ 👋 👏 🙌 🙏 💪 👉 👈 ✋ 👀 👶 👦 👧 "
    "👨 👩 👴 👵 👪 💃 🏃 💋 ❤️ 💛 💚 💙 💜 💔 💕 💯 // "
    "🌿 🌱 🌳 🌵 🌾 🌸 🌹 🌻 🐶 🐱 🐴 🐮 🐷 🐐 🐑 🐔 "
    "🐦 🐟 🐍 🐝 🐘 🐻 ☀️ 🌙 ⭐ 🌈 ☁️ ☔ ❄️ 🔥 🌊 ⛰️ // "
    "🍎 🍌 🍊 🍉 🍇 🍓 🍍 🍅 🌽 🌶️ 🍠 🍄 🍞 🧀 🍖 🍗 "
    "🍳 🍚 🍛 🍜 🍲 🌮 🍕 🍯 🍰 🎂 🍫 🍬 ☕ 🍵 🍺 🍷 // "
    "🎉 🎁 🎈 🎵 🎸 ⚽ 🏀 🏆 🏠 🏫 🏥 ⛺ 🚗 🚌 🚲 ✈️ "
    "📱 📷 📚 ✏️ 💰 ⏰ 💡 🔑 ✅ ❌ ❓ ❗ ⚠️ ✨ 💤 🌍"
)
