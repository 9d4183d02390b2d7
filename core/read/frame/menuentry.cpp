#include "core/read/frame/menuentry.h"

#include <QString>

namespace yendor::read {

std::optional<MenuEntry> entryStarting(QStringView line)
{
    const QChar letter = line.size() > 3 ? line.front() : QChar();
    if (letter != u'$' && !(letter.isLetter() && letter <= u'z')) {
        return std::nullopt;
    }
    if (line[1] == u')' && line[2] == u' ') {
        return MenuEntry{letter, false, line.sliced(3)};
    }
    const bool hasMark = line.size() > 4 && line[1] == u' ' && line[3] == u' ' && QStringView(u"-+#").contains(line[2]);
    return hasMark ? std::optional(MenuEntry{letter, line[2] != u'-', line.sliced(4)}) : std::nullopt;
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

} // namespace yendor::read
