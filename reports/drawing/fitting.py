"""Fitting names, which are better made smaller than broken in the middle of a word."""

from reports.drawing.display import measure
from reports.style import TextStyle
from reports.text.wrapping import Wrapped, fit, flow, widest_word

_SMALLEST = 6.5  # below this, a broken word is easier to read
_SHRINKS_TO = 0.7  # on one line of a framed sheet


def for_whole_words(text: str, style: TextStyle, width: float) -> TextStyle:
    """The style, made smaller if that lets the longest word fit."""
    if measure(text, style) <= width:
        return style
    factor = (width - 0.01) / (widest_word(text, style) or 1)
    return style.scaled(factor) if factor < 1 and style.size * factor >= _SMALLEST else style


def fit_name(text: str, style: TextStyle, width: float, height: float) -> Wrapped:
    fitted = fit(text, style, width, height)
    return flow(text, for_whole_words(text, fitted.style, width), width, height) if fitted.mid_word else fitted


def fit_display(text: str, style: TextStyle, width: float, height: float) -> Wrapped:
    """Lines are broken by the widths of the usual fonts, than which the serif faces are narrower."""
    natural = measure(text, style)
    smallest = _SMALLEST / style.size if height < 1.1 * style.leading else _SHRINKS_TO
    if natural * min(smallest, _SHRINKS_TO) <= width:
        return Wrapped((text,), style.scaled(min(1, width / (natural or 1), height / style.leading)))
    return fit_name(text, style, width, height)
