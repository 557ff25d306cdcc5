"""A rule's five measures, each with its arithmetic."""

from mining.results.rules import Measures, Sides
from mining.words import percent
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.rules.lookup import RulesRun, figure, measures

_PITCH = 92
_FORMULAS = {
    "Support": ("count(X and Y) ÷ all baskets", "{together} ÷ {baskets}"),
    "Confidence": ("count(X and Y) ÷ count(X)", "{together} ÷ {antecedent}"),
    "Lift": ("confidence ÷ support(Y)", "({confidence}) ÷ ({right})"),
    "Leverage": ("support − support(X) × support(Y)", "{both} − {left} × {right}"),
    "Conviction": ("(1 − support(Y)) ÷ (1 − confidence)", "(1 − {right}) ÷ (1 − {confidence})"),
}


def measures_panel(run: RulesRun, sides: Sides, width: int) -> Panel:
    canvas, of = Canvas("Measures of this rule X ⇒ Y", width), measures(run, sides)
    area = canvas.area
    values = [*map(percent, (of.support, of.confidence))]
    values += map(figure, (of.lift, of.leverage, of.conviction))
    sums = _sums(of, exact=True)
    if any(text_width(text) > area.width for text in sums):
        sums = _sums(of, exact=False)
    for place, (name, (words, _)) in enumerate(_FORMULAS.items()):
        y = area.y + 18 + place * _PITCH
        if place:
            canvas.rule(area._replace(y=y - 20))
        canvas.text(area.x, y, name, bold=True)
        canvas.text(area.right, y, values[place], Tone.FOCUS, bold=True, align="end")
        canvas.note(area.x, y + 26, words)
        canvas.text(area.x, y + 52, sums[place], width=area.width)
    return canvas.panel()


def _sums(of: Measures, exact: bool) -> list[str]:
    """Each formula with this rule's numbers: as fractions, or as decimals where those are long."""
    shares = {
        "both": (of.together, of.baskets),
        "left": (of.antecedent, of.baskets),
        "right": (of.consequent, of.baskets),
        "confidence": (of.together, of.antecedent),
    }
    terms = {name: f"{a}/{b}" if exact else figure(a / b) for name, (a, b) in shares.items()}
    counts = {name: f"{count:,}" for name, count in of._asdict().items()}
    return [form.format(**terms, **counts) for _, form in _FORMULAS.values()]
