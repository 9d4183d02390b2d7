#pragma once

#include "core/common/savedfield.h"
#include "core/piety/model/state.h"
#include "core/read/frame/heroposition.h"

namespace yendor::read {

/// The altars that the game has shown, and whether the hero is on one. No game says so when the hero steps on or off
/// a bare altar.
class KnownAltars
{
public:
    struct Entry {
        /// As the status line names it, so in NetHack two levels may share one.
        QString level{};
        /// A paste, the travel cursor and the overview do not give it.
        std::optional<QPoint> cell{};
        /// With `unnamed` if nothing has said whose it is.
        piety::Place place{};

        static constexpr auto savedFields()
        {
            return std::tuple{SavedField{"level", &Entry::level}, SavedField{"cell", &Entry::cell},
                              SavedField{"place", &Entry::place}};
        }

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// Each altar once, the most recently seen last.
    [[nodiscard]] const QList<Entry>& entries() const { return m_entries; }
    [[nodiscard]] bool heroIsOnOne() const { return m_isOn; }
    [[nodiscard]] bool heroIsOnOneAt(QPoint cell) const { return m_isOn && m_cell == cell; }
    /// Whether a position may put a hero who was on no altar onto one.
    [[nodiscard]] bool mayBeAt(const QString& level, HeroPosition position) const;

    /// With Altar::None, it forgets the one in that cell.
    void note(const QString& level, std::optional<QPoint> cell, piety::Place place);
    /// The same for an altar on the hero's level that the cursor or the overview names, and that they may go on to.
    void describe(const QString& level, piety::Altar altar);
    void leaveLevel();

    /// The altar that the map puts under a hero who was last at `place`; Altar::None for none.
    [[nodiscard]] piety::Place altarAt(const QString& level, HeroPosition position, piety::Place place) const;
    /// For an altar that has no entry. `seesOthers` is whether the map has more of them.
    [[nodiscard]] piety::Place newAltar(bool seesOthers) const;
    /// Ends a frame with the hero there.
    void stand(const QString& level, std::optional<HeroPosition> position, piety::Place place);

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"entries", &KnownAltars::m_entries, {0, mostEntries}},
                          SavedField{"isOn", &KnownAltars::m_isOn}, SavedField{"cell", &KnownAltars::m_cell},
                          SavedField{"described", &KnownAltars::m_described}};
    }

    friend bool operator==(const KnownAltars&, const KnownAltars&) = default;

private:
    static constexpr qsizetype mostEntries = 50;

    [[nodiscard]] const Entry* entryAt(const QString& level, QPoint cell) const;

    QList<Entry> m_entries;
    bool m_isOn = false;
    /// Where the map had the hero while they were on it.
    std::optional<QPoint> m_cell;
    std::optional<piety::Altar> m_described;
};

} // namespace yendor::read
