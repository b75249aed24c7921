using System;
using System.Collections.Generic;
using System.Linq;

/// The strategy of least_used_digits.cpp.
public class Solution {
    static bool Fits(string secret, string question, string heard) {
        int strikes = 0, balls = 0;
        for (int place = 0; place < 4; ++place) {
            if (secret[place] == question[place]) ++strikes;
            else if (secret.IndexOf(question[place]) >= 0) ++balls;
        }
        return heard[0] - '0' == strikes && heard[3] - '0' == balls;
    }

    public int solution(int n, Func<int, string> submit) {
        var secrets = new List<string>();
        for (int number = 1234; number <= 9876; ++number) {
            string digits = number.ToString();
            if (digits.All(digit => digit != '0' && digits.IndexOf(digit) == digits.LastIndexOf(digit))) secrets.Add(digits);
        }
        var uses = new int[128];
        string question = "";
        for (int asked = 0; asked < n; ++asked) {
            question = asked == 0 ? "1234" : asked == 1 ? "5678" : secrets.OrderBy(secret => secret.Sum(digit => uses[digit])).First();
            string heard = submit(int.Parse(question));
            foreach (char digit in question) ++uses[digit];
            secrets.RemoveAll(secret => !Fits(secret, question, heard));
            if (secrets.Count == 1) return int.Parse(secrets[0]);
        }
        return int.Parse(question);
    }
}
