#include "core/read/paste/historypages.h"

namespace yendor::read {
namespace {

bool isSameLine(const ScreenLine& a, const ScreenLine& b)
{
    return a.turn == b.turn && a.text == b.text;
}

/// Adds a page of history to those before it, less the lines that they already have.
void joinPage(QList<ScreenLine>& history, const QList<ScreenLine>& page)
{
    auto start = std::ranges::lower_bound(history, page.first().turn, {}, &ScreenLine::turn);
    constexpr int mostLinesInTurn = 1000;
    for (int tried = 0; start != history.end() && start->turn == page.first().turn && tried < mostLinesInTurn;
         ++start, ++tried) {
        const auto [inHistory, inPage] = std::mismatch(start, history.end(), page.begin(), page.end(), isSameLine);
        if (inHistory == history.end() || inPage == page.end()) {
            history += QList<ScreenLine>(inPage, page.end());
            return;
        }
    }
    const auto lastTurn = history.last().turn;
    std::ranges::copy_if(page, std::back_inserter(history),
                         [&](const ScreenLine& line) { return line.turn >= lastTurn; });
}

bool isPage(const PastedScreen& screen)
{
    return !screen.messages.isEmpty() && screen.messages.first().turn;
}

bool opensGame(const PastedScreen& page)
{
    return page.messages.first().text.contains(u", welcome to ");
}

/// A page that opens a game belongs with the others if they open with the same lines, or if it is a window that the
/// player has scrolled back to. A log has no reason to go back.
bool belongsWith(const PastedScreen& page, const PastedScreen* opening, const PastedScreen& previous)
{
    if (!opensGame(page)) {
        return true;
    }
    if (!opening) {
        return page.historyWindow && page.status.turn.value_or(*previous.turn()) >= previous.turn();
    }
    const auto [here, there] = std::ranges::mismatch(page.messages, opening->messages, isSameLine);
    return here == page.messages.end() || there == opening->messages.end();
}

} // namespace

QList<PastedScreen> joinHistoryPages(QList<PastedScreen> screens)
{
    QList<PastedScreen> joined;
    for (auto first = screens.begin(); first != screens.end();) {
        auto last = first + 1;
        const PastedScreen* opening = nullptr;
        for (; last != screens.end() && isPage(*(last - 1)) && (last - 1)->attributes.isEmpty() && isPage(*last);
             ++last) {
            opening = opensGame(*(last - 1)) ? &*(last - 1) : opening;
            if (!belongsWith(*last, opening, *(last - 1))) {
                break;
            }
        }
        PastedScreen screen = *(last - 1);
        if (last - first > 1) {
            screen.firstLine = first->firstLine;
            for (const PastedScreen& page : std::ranges::subrange(first, last)) {
                screen.status = page.status.turn > screen.status.turn ? page.status : screen.status;
            }
            std::ranges::stable_sort(first, last, {},
                                     [](const PastedScreen& page) { return page.messages.first().turn; });
            screen.messages = first->messages;
            for (const PastedScreen& page : std::ranges::subrange(first + 1, last)) {
                joinPage(screen.messages, page.messages);
            }
        }
        joined << screen;
        first = last;
    }
    return joined;
}

} // namespace yendor::read
