#pragma once

#include <QStringList>

namespace yendor {

/// What a figure means for the hero. It is shown by an icon as well as a colour.
enum class Tone { Neutral, Good, Warning, Danger };

/// A verdict in words.
struct Advice {
    Tone tone = Tone::Neutral;
    QString headline{};
    QStringList details{};

    /// The headline and each detail that is not empty, a line each.
    [[nodiscard]] QString text() const
    {
        QStringList lines = QStringList{headline} + details;
        lines.removeAll(QString());
        return lines.join(u'\n');
    }

    friend bool operator==(const Advice&, const Advice&) = default;
};

} // namespace yendor
