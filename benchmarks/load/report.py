"""Each figure is printed as a row of a Markdown table, as soon as it is known."""


def heading(title: str) -> None:
    print(f"\n{title}\n\n| Work | Huzzah | Against | Target | Met |\n|---|---|---|---|---|", flush=True)


def row(work: str, huzzah: str, bare: str = "", target: str = "", *, met: bool | None = None) -> None:
    verdict = "" if met is None else "yes" if met else "**no**"
    print(f"| {work} | {huzzah} | {bare} | {target} | {verdict} |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"
