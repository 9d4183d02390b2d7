#include "core/read/frame/menuentry.h"

#include <QString>

#include <algorithm>

namespace yendor::read {

bool startsWithCount(QStringView text)
{
    return text.startsWith(u"a ") || text.startsWith(u"an ") || text.startsWith(u"the ") || text.front().isDigit();
}

std::optional<MenuEntry> entryStarting(QStringView line)
{
    const bool isBracketed = line.startsWith(u'<') && line.mid(2).startsWith(u"> ");
    const QChar letter = line.size() > (isBracketed ? 4 : 3) ? line[isBracketed ? 1 : 0] : QChar();
    if (letter != u'$' && !(letter.isLetter() && letter <= u'z')) {
        return std::nullopt;
    }
    // With 5.0.0's `menu_objsyms`, curses adds the symbol of the item's class, and tty puts it in place of the dash.
    const auto startsWithSymbol = [](QStringView text) {
        return text.size() > 2 && text[1] == u' ' && QStringView(u")[=\"(%!?+/$*`_").contains(text[0]);
    };
    if (isBracketed || (line[1] == u')' && line[2] == u' ')) {
        const QStringView text = line.sliced(isBracketed ? 4 : 3);
        return MenuEntry{letter, isBracketed, text.sliced(startsWithSymbol(text) ? 2 : 0)};
    }
    if (line.size() <= 4 || line[1] != u' ' || line[3] != u' ') {
        return std::nullopt;
    }
    const QStringView text = line.sliced(4);
    const bool isChosen = line[2] == u'#' || (line[2] == u'+' && !text.contains(u"book"));
    const bool isEntry =
        QStringView(u"-+#").contains(line[2]) || (startsWithSymbol(line.sliced(2)) && startsWithCount(text));
    return isEntry ? std::optional(MenuEntry{letter, isChosen, text}) : std::nullopt;
}

std::optional<MenuEntry> entryWithin(QStringView line)
{
    for (const QStringView word : line.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (const auto entry = entryStarting({word.begin(), line.end()})) {
            return entry;
        }
    }
    return std::nullopt;
}

bool hasScrollMark(QStringView line)
{
    if (line.size() < 2 || !line[line.size() - 2].isDigit() || !QStringView(u"]>}").contains(line.back())) {
        return false;
    }
    const qsizetype open = std::max({line.lastIndexOf(u'['), line.lastIndexOf(u'<'), line.lastIndexOf(u'{')});
    return open >= 0 && line[open + 1].isDigit() && line.sliced(open).contains(u" of ");
}

std::optional<PageMark> pageMarkEnding(QStringView line)
{
    const qsizetype open = line.endsWith(u')') ? line.lastIndexOf(u'(') : -1;
    const QStringView words = open < 0 ? QStringView() : line.sliced(open + 1).chopped(1);
    const qsizetype of = words.indexOf(u" of ");
    const PageMark mark{of < 0 ? 1 : words.first(of).toInt(), of < 0 ? 1 : words.sliced(of + 4).toInt(),
                        words.size() + 2};
    return (of >= 0 || words == u"end") && mark.page > 0 && mark.pages > 0 ? std::optional(mark) : std::nullopt;
}

} // namespace yendor::read
