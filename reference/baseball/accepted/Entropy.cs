using System;
using System.Linq;

/// Asks the possible secret whose reply tells most.
public class Solution {
    static int ReplyTo(string question, string secret) {
        int reply = 0;
        for (int place = 0; place < 4; ++place) {
            int found = secret.IndexOf(question[place]);
            reply += found == place ? 5 : found >= 0 ? 1 : 0;
        }
        return reply;
    }

    static double Uncertainty(string question, string[] secrets) {
        var sizes = new int[21];
        foreach (string secret in secrets) ++sizes[ReplyTo(question, secret)];
        return sizes.Where(size => size > 0).Sum(size => size * Math.Log(size));
    }

    public int solution(int n, Func<int, string> submit) {
        string[] all = Enumerable.Range(1000, 9000).Select(x => x.ToString()).Where(x => (x + "0").Distinct().Count() == 5).ToArray();
        string[] secrets = all;
        while (secrets.Length > 1) {
            string[] choices = secrets.Length > 20 ? secrets : all;
            string question = secrets == all ? "1234" : choices.OrderBy(choice => Uncertainty(choice, secrets)).First();
            string heard = submit(int.Parse(question));
            secrets = secrets.Where(secret => ReplyTo(question, secret) == 5 * (heard[0] - '0') + (heard[3] - '0')).ToArray();
        }
        return int.Parse(secrets[0]);
    }
}
