using System;
using System.Collections.Generic;
using System.Linq;

public class Solution {
    public int solution(string dartResult) {
        var scores = new List<int> { 0 };
        int points = 0;
        foreach (char symbol in dartResult) {
            int last = scores.Count - 1;
            if (char.IsDigit(symbol)) {
                points = 10 * points + (symbol - '0');
            } else if (symbol == '#') {
                scores[last] *= -1;
            } else if (symbol == '*') {
                scores[last] *= 2;
                scores[last - 1] *= 2;
            } else {
                scores.Add((int)Math.Pow(points, "SDT".IndexOf(symbol) + 1));
                points = 0;
            }
        }
        return scores.Sum();
    }
}
