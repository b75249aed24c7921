"""A small interactive problem, and solutions of it that think long enough to be resumed."""
from driving import package

REFEREE = """
    #include <stdio.h>
    int main(int count, char** arguments) {
      int most, secret, said;
      if (fscanf(fopen(arguments[1], "r"), "%d %d", &most, &secret) != 2) return 1;
      printf("%d\\n", most), fflush(stdout);
      for (char kind; scanf(" %c %d", &kind, &said) == 2; fflush(stdout)) {
        if (kind == '!') return said == secret ? 42 : 43;
        printf("%d\\n", secret <= said);
      }
      return 43;
    }"""
FUNCTION = "function: {parameters: [int], callbacks: [{name: at_most, parameters: [int], returns: int}], returns: int}"

IN_PYTHON = """
import os, sys, time
low = 1
{before}

def think(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass

def solution(high, at_most):
    global low
    while low < high:
        think(0.006)
        middle = (low + high) // 2
        {each_turn}
        low, high = (low, middle) if at_most(middle) else (middle + 1, high)
    return low
"""
IN_C = """
#include <stdlib.h>
#include <string.h>
#include <time.h>
extern int at_most(int);
{before}
static int low = 1;
static void think(double seconds) {{
  for (clock_t start = clock(); clock() - start < seconds * CLOCKS_PER_SEC;) {{}}
}}
int solution(int high) {{
  while (low < high) {{
    think(0.006);
    int middle = (low + high) / 2;
    {each_turn}
    if (at_most(middle)) high = middle; else low = middle + 1;
  }}
  return low;
}}
"""


def guessing_game(folder, most=32, time_limit=5):
    """The secret is from 1 to `most`. Its one test has the secret 1."""
    files = {
        "umpire.yaml": FUNCTION + "\nsweep: {enumerate: all.py}",
        "all.py": f"for secret in range(1, {most} + 1): print({most}, secret)",
        "output_validator/referee.c": REFEREE,
    }
    return package(folder, {"secret/1": (f"{most} 1", "")}, "type: interactive", files, time_limit)


def halving(extension, each_turn="", before=""):
    return (IN_PYTHON if extension == "py" else IN_C).format(each_turn=each_turn, before=before)
