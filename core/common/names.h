#pragma once

#include <QStringList>

#include <optional>
#include <string_view>

namespace yendor {

/// The form in which names are compared: lower case, with single spaces and none at the ends.
[[nodiscard]] QString foldedName(const QString& name);

/// Letters to insert, delete, replace or swap with a neighbour, to turn one text into the other.
[[nodiscard]] int editDistance(QStringView from, QStringView to);

/// The name that `text` is most likely a misspelling or a part of; nothing if none is close.
[[nodiscard]] std::optional<QString> nearestName(const QString& text, const QStringList& names);

/// `text` with a replacement mark for each character that a terminal would obey and not show, but for tabs and line
/// feeds. All text passes through it on its way to the terminal or the clipboard.
[[nodiscard]] QString printable(QString text);

/// A player's text in quotes for an error message, cut short if it is long.
[[nodiscard]] QString inQuotes(const QString& text);

/// Its searches are inline. Qt's are calls that first build a hash, which for a line of a game takes longer than the
/// search.
[[nodiscard]] constexpr std::u16string_view plainView(QStringView line)
{
    return {line.utf16(), static_cast<std::size_t>(line.size())};
}

[[nodiscard]] constexpr bool holds(QStringView line, std::u16string_view words)
{
    return plainView(line).find(words) != std::u16string_view::npos;
}

/// Returns nullopt unless the whole text is a number.
[[nodiscard]] inline std::optional<int> numberIn(QStringView text)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace yendor
