#include <stdlib.h>

int solution(const char* dartResult) {
  int scores[4] = {0};  // The first stands for the throw before the first.
  for (int turn = 1; turn <= 3; ++turn) {
    char* rest = NULL;
    const int points = (int)strtol(dartResult, &rest, 10);
    scores[turn] = rest[0] == 'S' ? points : rest[0] == 'D' ? points * points : points * points * points;
    if (rest[1] == '#') scores[turn] *= -1;
    if (rest[1] == '*') {
      scores[turn] *= 2;
      scores[turn - 1] *= 2;
    }
    dartResult = rest + (rest[1] == '#' || rest[1] == '*' ? 2 : 1);
  }
  return scores[1] + scores[2] + scores[3];
}
