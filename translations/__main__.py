import sys
from argparse import ArgumentParser

from discord import Locale

from bot.languages import is_translated, language_codes
from rules.core.refusals import Unreadable
from translations import catalogues, templates

parser = ArgumentParser("python -m translations", description="Extracts the messages, merges them and shows coverage.")
parser.add_argument(
    "names", nargs="*", metavar="CATALOGUE", help="such as bot or any installed game; by default all of Huzzah's"
)
LANGUAGE_CODES = {
    code for locale in Locale for code in (locale.value.replace("-", "_"), locale.value.partition("-")[0])
}
parser.add_argument(
    "--add", metavar="CODE", choices=sorted(LANGUAGE_CODES - {"en"}), help="a new language, such as it or zh_TW"
)
arguments = parser.parse_args()

ours = {domain.name for domain in templates.domains()}
codes = [*language_codes()[1:], *filter(None, [arguments.add])]
try:
    outside = [domain for key in arguments.names if key not in ours for domain in templates.outside_domains(key)]
    known = {code: catalogues.translated(code, outside) for code in codes}
except Unreadable as cause:
    sys.exit(str(cause))
chosen = [domain for domain in templates.domains() if domain.name in arguments.names or not arguments.names]

for domain in (*chosen, *outside):
    template, coverage = templates.template(domain), []
    domain.folder.mkdir(exist_ok=True)
    domain.template_path.write_bytes(templates.as_file(template))
    for code in codes:
        catalogue = catalogues.merged(domain, code, template, known[code])
        catalogues.path_of(domain, code).write_bytes(templates.as_file(catalogue))
        coverage.append(f"{code} {sum(map(is_translated, catalogues.messages(catalogue))):>4}")
    print(f"{domain.name:<11} {len(template):>4} messages: {', '.join(coverage)}")
sys.exit("\n".join(problem for code in codes for problem in catalogues.problems(code, outside)) or None)
