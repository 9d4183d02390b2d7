#pragma once

#include "core/common/jsonfield.h"
#include "core/piety/model/state.h"
#include "core/read/frame/heroposition.h"

#include <QJsonArray>

namespace yendor::read {

/// Where the altars are that the text has named. NetHack says nothing as the hero steps on or off a bare one.
class KnownAltars
{
public:
    /// With Altar::None, it forgets the one that was there.
    void note(const QString& level, QPoint cell, piety::Place place);
    /// Where that footing puts a hero who was last at `place`; nothing if it does not tell.
    [[nodiscard]] std::optional<piety::Place> placeAt(const QString& level, HeroPosition position,
                                                      piety::Place place) const;

    [[nodiscard]] QJsonArray toJson() const;
    [[nodiscard]] static KnownAltars read(const JsonField& field);

    friend bool operator==(const KnownAltars&, const KnownAltars&) = default;

private:
    struct Entry {
        /// As the status line names it, so two levels may share one.
        QString level;
        QPoint cell;
        piety::Place place;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    static constexpr qsizetype mostEntries = 50;

    QList<Entry> m_entries;
};

} // namespace yendor::read
