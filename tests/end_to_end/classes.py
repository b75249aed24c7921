"""Makes the downloads and sheets of a class, as course sites write them."""
import csv
import io
import random
import zipfile

from driving import package

TWICE = "print(2 * int(input()))\n"
SQUARED = "print(int(input()) ** 2)\n"
ZERO = "print(0)\n"


def totals(book):
    return {student["name"]: student["total"] for student in book["students"]}


def remarks(book, kind):
    return [remark for remark in book["remarks"] if remark["kind"] == kind]


def zipped(files, encoding="utf-8"):
    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(Entry(name, (2026, 3, 20, 12, 0, 0)), text)
    return content.getvalue()


def csv_text(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def csv_rows(file):
    return list(csv.reader(io.StringIO(file.read_text("utf-8-sig"))))


def program_problem(folder, answer):
    return package(folder, {name: (n, answer(n)) for name, n in
                            {"sample/1": 3, "secret/1": 5, "secret/2": 0, "secret/3": 70, "secret/4": -4}.items()})


DART_PARSERS = [
    "import re\ndef throws(text):\n    return re.findall(r'(\\d+)([SDT])([*#]?)', text)\n",
    "def throws(text):\n    found, number = [], ''\n    for sign in text:\n        if sign.isdigit():\n"
    "            number += sign\n        elif sign in 'SDT':\n            found.append([number, sign, ''])\n"
    "            number = ''\n        else:\n            found[-1][2] = sign\n    return found\n",
]
MISREADS_TEN = "import re\ndef throws(text):\n    return re.findall(r'(\\d)([SDT])([*#]?)', text)\n"
DART_SCORER = """
def solution(text):
    points = []
    for number, area, option in throws(text):
        points.append(int(number) ** ('SDT'.index(area) + 1))
        if option == '*':
            points[-2:] = [2 * one for one in points[-2:]]
        if option == '#':
            points[-1] *= -1
    return sum(points)
"""


def own_style(seed, lines=12):
    """A function that nobody else would write."""
    pick = random.Random(seed).choice

    def term():
        return pick(["value", "other", str(pick(range(2, 999))), f"{pick(['abs', 'len', 'ord', 'int'])}(value)"])
    steps = [f"    value {pick(['=', '+=', '-=', '^='])} {term()} {pick(['+', '*', '%', '&', '|', '>>'])} {term()}\n"
             for _ in range(lines)]
    return "\ndef scratch(value, other):\n" + "".join(steps)


def disguised(source):
    """New names, comments, indentation and order of functions."""
    for old, new in {"points": "점수", "throws": "parse", "value": "v", "text": "record", "found": "out"}.items():
        source = source.replace(old, new)
    head, *functions = ("\n" + source).split("\ndef ")
    return "# my own work\n" + head + "".join(f"\n\n# step\ndef {one}" for one in functions[::-1]).replace("    ", "\t")


def dart_class():
    """Thirty students: a name, an id, their attempts oldest first, and by how many days the last was late."""
    def solution(n):
        return (MISREADS_TEN if 10 <= n < 22 else DART_PARSERS[n % 2]) + DART_SCORER + own_style(n)
    people = [{"name": f"Learner {chr(65 + n % 26)}{'x' * (n // 26 + 1)}", "id": 100 + n, "attempts": [solution(n)],
               "late": 0} for n in range(30)]
    people[0]["name"] = people[10]["name"] = "가온"
    people[1]["name"] = "Élève Åsk"
    people[2]["late"], people[3]["late"], people[4]["late"] = 1, 2, 2
    people[5]["attempts"].insert(0, solution(11).replace("scratch", "first"))
    people[6]["attempts"].append(MISREADS_TEN + DART_SCORER + own_style(6))
    people[8]["attempts"] = [disguised(solution(7))]
    people[13]["attempts"] = [disguised(solution(12))]
    people[29]["attempts"] = []
    return people


def moodle_files(people):
    files, rows = {}, [["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum grade",
                        "Grade can be changed", "Last modified (submission)", "Last modified (grade)",
                        "Feedback comments"]]
    for person in people:
        for copy, text in enumerate(person["attempts"]):
            folder = f"{person['name']}_{person['id']}_assignsubmission_file"
            files[f"{folder}/dart{f' ({copy})' if copy else ''}.py"] = text
        time = f"Monday, {2 + person['late']} March 2026, 10:11 PM" if person["attempts"] else "-"
        rows.append([f"Participant {person['id']}", person["name"], f"s{person['id']}@example.edu",
                     "Submitted for grading" if person["attempts"] else "No submission", "", "20.00", "Yes", time, "-",
                     'Said "hello",\nthen left' if person["id"] == 101 else ""])
    return files, rows


def canvas_files(people):
    files = {}
    rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Essay (500)", "Dart (501)", "Current Score"],
            ["", "", "", "", "", "", "Manual Posting", ""],
            ["    Points Possible", "", "", "", "", "10.00", "20.00", "(read only)"]]
    for person in people:
        words = person["name"].split()[::-1]
        for copy, text in enumerate(person["attempts"]):
            start = "".join(words).lower() + ("_LATE" if person["late"] else "")
            files[f"{start}_{person['id']}_{9000 + len(files)}_dart{f'-{copy}' if copy else ''}.py"] = text
        rows.append([", ".join(words), person["id"], f"00{person['id']}", f"s{person['id']}", "A", "7.50", "", "75.00"])
    return files, rows
