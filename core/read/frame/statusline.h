#pragma once

#include "core/common/alignment.h"

namespace yendor::read {

/// The status lines of any of the games, or the same figures from a dumplog. Whatever is empty was not shown.
struct StatusLine {
    /// FIQHack's own has gauges, as in `HP:[ 6 / 52 ]`. Its classic style looks like NetHack's.
    enum class Style { None, Gauges, Classic, Summary };

    Style style = Style::None;
    /// Its last line has been read, and so a status word that is absent means something.
    bool complete = false;

    QString name{};
    /// The hero's form, when polymorphed.
    QString rank{};
    std::optional<Alignment> alignment{};
    /// "Dungeons:1", "Dlvl:6", "Astral Plane"
    QString place{};
    /// How experience is given: "Xp", "Xp/" with the points, "Exp" or "HD".
    QString levelLabel{};
    std::optional<int> level{};
    std::optional<int> turn{};
    std::optional<int> hp{};
    std::optional<int> maxHp{};
    std::optional<int> energy{};
    std::optional<int> maxEnergy{};
    std::optional<int> gold{};
    std::optional<int> armourClass{};
    std::optional<int> intelligence{};
    std::optional<int> wisdom{};
    std::optional<int> charisma{};
    /// "Hungry", "Strngl"
    QStringList words{};

    [[nodiscard]] bool hasWord(std::initializer_list<QStringView> any) const;
};

/// The digits of a status line's turn, if it has any.
[[nodiscard]] QStringView turnIn(QStringView text);
/// Whether single-spaced text is the first of a screen's status lines, or can be.
[[nodiscard]] bool startsStatus(const QString& text);
/// Adds single-spaced text to `status` if it is a status line.
bool readStatusLine(const QString& text, StatusLine& status);
/// The same for a line of a dumplog's summary, such as "Health: 7(52)".
bool readSummaryLine(const QString& text, StatusLine& status);

} // namespace yendor::read
