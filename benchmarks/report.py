"""One line for each figure, beside its baseline and its target."""


def report(what, figure, target="", met=None):
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"  {what:<50} {figure:<46} {target:<18} {verdict}".rstrip(), flush=True)


def report_ratio(what, ours, baseline, unit, at_most=None, at_least=None):
    ratio = ours / baseline
    figure = f"{ratio:.2f}× ({ours:,.1f} against {baseline:,.1f} {unit})"
    if at_most is not None:
        report(what, figure, f"at most {at_most}×", ratio <= at_most)
    elif at_least is not None:
        report(what, figure, f"at least {at_least}×", ratio >= at_least)
    else:
        report(what, figure)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
