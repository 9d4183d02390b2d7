#pragma once

#include "core/game/write/deeds/deedmemory.h"
#include "core/game/write/pack/offerableitems.h"
#include "core/game/write/place/branches.h"
#include "core/game/write/place/knownaltars.h"
#include "core/read/frame/sentences.h"

#include "core/common/savedfield.h"
#include "core/read/facts/edibles.h"
#include "core/read/paste/overlap.h"

namespace yendor::read {

/// A question that the game is waiting on.
enum class Prompt { Pray, Sacrifice };

constexpr auto enumKeys(Prompt)
{
    return std::array{"pray", "sacrifice"};
}

/// What the text so far leaves for later text to be read by. It is saved with the game.
struct ReaderState {
    /// The last sentences, and the first few of the game if its welcome was seen.
    QList<Sentence> heard{};
    QList<Sentence> opening{};
    QString name{};
    std::optional<int> turn{};
    /// That turn is a history's last stamp, so the last action may have ended it.
    bool turnMayHaveEnded = false;
    bool paused = false;
    std::optional<Prompt> prompt{};
    /// As the status line names it.
    QString level{};
    int altarsOnMap = 0;
    Inventory inventory{};
    OfferableItems offerable{};
    KnownAltars altars{};
    Branches branches{};
    DeedMemory deeds{};
    /// See StatusLine::optionalFields.
    int optionalFields = 0;
    /// The name of the variant that a recording shows, if that is not covered. Nothing of it is read.
    QString variant{};

    /// Nothing has shown a game under way. A list of items alone does not.
    [[nodiscard]] bool isBlank() const
    {
        return heard.isEmpty() && name.isEmpty() && !turn && level.isEmpty() && !paused && !prompt;
    }
    /// What a letter, `$` or `,` stands for at the question of what to sacrifice.
    [[nodiscard]] piety::Offering offeringAt(QChar answer) const
    {
        return answer == u'$'   ? piety::Gold{offerable.purse > 0 ? offerable.purse : std::nullopt}
               : answer == u',' ? offerable.floor
                                : edibleOf(inventory.items.value(answer)).value_or(piety::Stock{}).offering;
    }

    static constexpr auto savedFields()
    {
        return std::tuple{SavedField{"heard", &ReaderState::heard, {0, mostRemembered}},
                          SavedField{"opening", &ReaderState::opening, {0, mostRemembered}},
                          SavedField{"name", &ReaderState::name},
                          SavedField{"turn", &ReaderState::turn},
                          SavedField{"turnMayHaveEnded", &ReaderState::turnMayHaveEnded},
                          SavedField{"paused", &ReaderState::paused},
                          SavedField{"prompt", &ReaderState::prompt},
                          SavedField{"level", &ReaderState::level},
                          SavedField{"altarsOnMap", &ReaderState::altarsOnMap},
                          SavedField{"inventory", &ReaderState::inventory},
                          SavedField{"offerable", &ReaderState::offerable},
                          SavedField{"altars", &ReaderState::altars},
                          SavedField{"branches", &ReaderState::branches},
                          SavedField{"deeds", &ReaderState::deeds},
                          SavedField{"optionalFields", &ReaderState::optionalFields},
                          SavedField{"variant", &ReaderState::variant}};
    }

    friend bool operator==(const ReaderState&, const ReaderState&) = default;
};

} // namespace yendor::read
