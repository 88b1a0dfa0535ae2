// A right solution in one pass, which starts from the border and not from a ring.
#include <cctype>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        int h, w, documents = 0;
        cin >> h >> w;
        vector<string> grid(h);
        for (auto &row : grid) cin >> row;
        string keys;
        cin >> keys;
        vector<pair<int, int>> queue, parked[26];
        auto visit = [&](int r, int c) {
            if (r < 0 || r >= h || c < 0 || c >= w || grid[r][c] == '*') return;
            char tile = grid[r][c];
            grid[r][c] = '*';
            if (isupper(tile) && keys.find(tolower(tile)) == string::npos) {
                parked[tile - 'A'].push_back({r, c});
                return;
            }
            if (tile == '$') documents++;
            if (islower(tile)) {
                keys += tile;
                for (auto door : parked[tile - 'a']) queue.push_back(door);
                parked[tile - 'a'].clear();
            }
            queue.push_back({r, c});
        };
        for (int r = 0; r < h; r++)
            for (int c = 0; c < w; c++)
                if (r == 0 || c == 0 || r == h - 1 || c == w - 1) visit(r, c);
        for (size_t i = 0; i < queue.size(); i++) {
            auto [r, c] = queue[i];
            visit(r - 1, c), visit(r, c + 1), visit(r + 1, c), visit(r, c - 1);
        }
        cout << documents << "\n";
    }
}
