"""Takes off the Markdown that a language model puts round a parse. Every line keeps its number."""

import re

_REASONING = r"(?s)<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)"
_FENCE = r"(?m)^[ \t]*+(?:```|~~~)[\w+-]*+|(?:```|~~~)[ \t]*+$"
_ITEM = r"[`*]*+(?:\(|[a-z][\w:]*+\(|[0-9]++\t)"
_LEAD_IN = r"(?![#;%/])[^\n\t(|=]{1,200}:[*_]*+(?=[ \t]*+[`*]*+\(\w++,? .*\)[`*.,;]*+[ \t]*+$)"
_BULLET = rf"(?m)^[ \t]*+(?:{_LEAD_IN}|[-*+•>]|[0-9]{{1,4}}[.)](?![0-9])) *+(?={_ITEM})"
_CHAT_TAG = r"(?:</?(?:answer|final_answer|output|response|result)>|<\|\w++\|>|</s>|<eos>|<end_of_turn>)"
_WRAPPER = rf"(?m)^[ \t]*+{_CHAT_TAG}++|{_CHAT_TAG}++[ \t]*+$"
_EMPHASIS = r"(?m)^[ \t]*+([`*]{1,3})([\w:]*+\(.*?\))\1"
_TABLE_ROW = r"(?m)^[ \t]*+\|(.*)\|[ \t]*+$"


def without_markdown(text: str) -> str:
    if text.lstrip().startswith("{"):  # JSON holds its text in strings, and each is read by itself.
        return text
    text = re.sub(_REASONING, lambda thoughts: "\n" * thoughts[0].count("\n"), text)
    text = re.sub(_EMPHASIS, r"\2", re.sub(_BULLET, "", re.sub(_FENCE, "", re.sub(_WRAPPER, "", text))))
    return re.sub(
        _TABLE_ROW,
        lambda row: "\t".join(map(str.strip, re.split(r"\s\|\s" if " | " in row[1] else r"\|", row[1]))),
        text,
    )
