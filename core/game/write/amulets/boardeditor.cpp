#include "core/game/write/amulets/boardeditor.h"

#include "core/amulet/deduction.h"
#include "core/common/names.h"

#include <algorithm>

namespace yendor::amulet {
namespace {

using What = AmuletFinding::What;

/// Silence can be a message that was missed, and a nap or a reflection can have another cause.
constexpr std::array weakestFirst{
    Sign::BeamNotReflected, Sign::WornNoMessage,  Sign::WaterDrowning, Sign::MonsterWore,   Sign::WornAcImproved,
    Sign::Yawned,           Sign::FellAsleep,     Sign::WaterBreathed, Sign::BeamReflected, Sign::WornFlying,
    Sign::WornGenderChange, Sign::WornConstricts, Sign::LifeSaved};

template <typename Test>
QList<qsizetype> amuletsWhere(const Board& board, Test test)
{
    QList<qsizetype> found;
    for (qsizetype index = 0; index < board.amulets.size(); ++index) {
        if (test(board.amulets[index])) {
            found << index;
        }
    }
    return found;
}

BoardEditor::Amulet soleOf(const QList<qsizetype>& amulets)
{
    return amulets.size() == 1 ? std::optional(amulets.first()) : std::nullopt;
}

bool holdsAmulet(const read::Inventory& pack, QChar letter)
{
    const auto item = pack.items.find(letter);
    return item != pack.items.end() && holds(item->name, u"amulet");
}

void leave(Specimen& specimen)
{
    specimen.place = Place::Left;
    specimen.worn = false;
}

} // namespace

BoardEditor::Amulet BoardEditor::carried(const Mention& item, QChar letter) const
{
    if (!item.letter.isNull()) {
        return amuletListedAs(item, m_board);
    }
    const Look look = lookOf(item, m_board);
    if (const Amulet chosen = lettered(letter); chosen && m_board.amulets[*chosen].look == look) {
        return chosen;
    }
    const auto fits = [&](const Specimen& one) { return one.look == look && one.place != Place::Gone; };
    const auto inPack = amuletsWhere(m_board, [&](const Specimen& one) { return fits(one) && one.isInPack(); });
    return soleOf(inPack.isEmpty() ? amuletsWhere(m_board, fits) : inPack);
}

BoardEditor::Amulet BoardEditor::onFloor(const Mention& item) const
{
    const Look look = lookOf(item, m_board);
    const auto lying = amuletsWhere(
        m_board, [&](const Specimen& one) { return one.look == look && !one.isInPack() && one.place != Place::Gone; });
    return lying.isEmpty() ? carried(item) : lying.first();
}

BoardEditor::Amulet BoardEditor::lettered(QChar letter) const
{
    return soleOf(amuletsWhere(
        m_board, [&](const Specimen& one) { return !letter.isNull() && one.letter == letter && one.isInPack(); }));
}

QList<Kind> BoardEditor::kindsLeft(qsizetype amulet, Sign sign) const
{
    const Look& look = m_board.amulets.at(amulet).look;
    QList<Observation> observations{{sign}};
    for (const Specimen& specimen : std::as_const(m_board.amulets)) {
        observations += specimen.look == look ? specimen.observations : QList<Observation>();
    }
    const auto identity = m_board.identityOf(look);
    QList<Kind> kinds = identity ? QList{*identity} : ordinaryKinds();
    // FIQHack's monsters wear the most types, and no other sign rules a type out in one version alone.
    kinds.removeIf([&](Kind kind) {
        return std::ranges::any_of(std::as_const(observations), [kind](Observation each) {
            return likelihood(each, kind, GameVersion::FiqHack) <= 0;
        });
    });
    return kinds;
}

void BoardEditor::hold(Amulet amulet)
{
    if (!amulet || m_board.amulets[*amulet].place == Place::Gone) {
        return;
    }
    const QChar letter = m_board.amulets[*amulet].letter;
    for (const qsizetype other : amuletsWhere(m_board, [=](const Specimen& one) { return one.letter == letter; })) {
        Specimen& specimen = m_board.amulets[other];
        if (other != amulet && specimen.isInPack()) {
            leave(specimen);
        } else if (other == amulet && !specimen.isInPack()) {
            specimen.place = Place::Pack;
        }
    }
}

void BoardEditor::putOn(Amulet amulet)
{
    if (amulet && m_board.amulets[*amulet].place == Place::Gone) {
        return;
    }
    if (amulet && amulet != m_board.wornAmulet()) {
        note(What::PutOn, *amulet);
    }
    m_board.wear(amulet);
}

void BoardEditor::takeOff(const Mention& item)
{
    // Taking one off can identify it, so the worn one may be named by a type that the board has not placed yet.
    const Amulet worn = m_board.wornAmulet();
    const bool isWorn = worn
                        && (m_board.amulets[*worn].look == lookOf(item, m_board)
                            || (item.identity && kindsLeft(*worn) == QList{*item.identity}));
    const Amulet amulet = isWorn ? worn : carried(item);
    m_board.wear(std::nullopt);
    if (amulet) {
        Specimen& specimen = m_board.amulets[*amulet];
        specimen.place = Place::Pack;
        specimen.found = specimen.status() == Buc::Unknown && !specimen.changedTo ? Buc::Noncursed : specimen.found;
        const bool seemedCursed = specimen.status() == Buc::Cursed || specimen.changedTo == Buc::Unknown;
        specimen.changedTo = seemedCursed ? Buc::Noncursed : specimen.changedTo;
        note(What::TakenOff, *amulet);
    }
}

void BoardEditor::destroy(Amulet amulet)
{
    if (amulet) {
        m_board.amulets[*amulet].place = Place::Gone;
        m_board.amulets[*amulet].worn = false;
        note(What::Destroyed, *amulet);
    }
}

void BoardEditor::curse(Amulet amulet)
{
    if (amulet && m_board.amulets[*amulet].status() != Buc::Cursed) {
        creditMention(m_board.amulets[*amulet], {.buc = Buc::Cursed});
        note(What::Cursed, *amulet);
    }
}

void BoardEditor::show(Amulet amulet, Sign sign)
{
    if (amulet && !m_board.amulets[*amulet].observations.contains(Observation{sign})) {
        m_board.amulets[*amulet].record({sign});
        note(What::Showed, *amulet, sign);
    }
}

void BoardEditor::doubt(Amulet amulet, Sign sign)
{
    const qsizetype allowed = amulet ? kindsLeft(*amulet, sign).size() : 0;
    if (allowed > 0 && allowed < kindsLeft(*amulet).size()
        && !m_findings.doubts.contains(AmuletFinding{What::Showed, *amulet, sign})) {
        m_findings.doubts << AmuletFinding{What::Showed, *amulet, sign};
    }
}

void BoardEditor::followPack(const read::Inventory& before, const read::Inventory& after)
{
    const auto missing = amuletsWhere(m_board, [&](const Specimen& one) {
        const bool wasHeld = holdsAmulet(before, one.letter) || (after.whole && !before.whole);
        return one.isInPack() && wasHeld && !holdsAmulet(after, one.letter);
    });
    // NetHack before 5.0.0 does not name an amulet of change, so only the gap in the pack does.
    if (const Amulet changer = soleOf(missing);
        !missing.isEmpty() && std::exchange(m_board.reader.crumbled, false) && changer) {
        show(changer, Sign::WornGenderChange);
        destroy(changer);
    } else {
        std::ranges::for_each(missing, [this](qsizetype amulet) { leave(m_board.amulets[amulet]); });
    }
    for (auto item = after.items.begin(); item != after.items.end(); ++item) {
        const Amulet amulet = holds(item->name, u"amulet") ? lettered(item.key()) : std::nullopt;
        if (!amulet) {
            continue;
        }
        const read::Carried was = before.items.value(item.key());
        if ((item->worn != was.worn || was.name.isEmpty()) && (item->worn || amulet == m_board.wornAmulet())) {
            putOn(item->worn ? amulet : std::nullopt);
        }
        Specimen& specimen = m_board.amulets[*amulet];
        if (item->statusInDoubt && !was.statusInDoubt) { // a random curse does not say what it hit
            const bool wasLoose = specimen.status() != Buc::Unknown && specimen.status() != Buc::Cursed;
            specimen.changedTo = wasLoose ? Buc::Unknown : specimen.changedTo;
        } else if (was.name == item->name && (was.buc != item->buc || was.statusInDoubt != item->statusInDoubt)) {
            creditMention(specimen, {.buc = item->buc}); // as after water, with no line for the item
        }
    }
}

void BoardEditor::placeIdentities()
{
    for (const Identity& identity : QList(m_board.identities)) {
        for (qsizetype amulet = 0; identity.look.isBlank() && amulet < m_board.amulets.size(); ++amulet) {
            if (const Look look = m_board.amulets[amulet].look;
                !look.kind && kindsLeft(amulet) == QList{identity.kind}) {
                m_board.identify(look, identity.kind);
                break;
            }
        }
    }
}

void BoardEditor::dropContradictions(GameVersion version)
{
    const auto strengthOf = [](const Clue& clue) {
        const bool isSign = clue.source == Clue::Source::Observation;
        return isSign ? std::ranges::find(weakestFirst, clue.observation.sign) - weakestFirst.begin()
                      : std::ssize(weakestFirst) + (clue.source == Clue::Source::Identity ? 1 : 2);
    };
    for (QList<Clue> clash = clashOn(m_board, {version}); !clash.isEmpty(); clash = clashOn(m_board, {version})) {
        const Clue weakest = std::ranges::min(clash, {}, strengthOf);
        if (weakest.source == Clue::Source::Observation) {
            m_board.amulets[weakest.index].observations.removeOne(weakest.observation);
            m_findings.amuletFindings.removeOne(AmuletFinding{What::Showed, weakest.index, weakest.observation.sign});
        } else if (weakest.source == Clue::Source::Identity
                   && std::ranges::count(clash, weakest.source, &Clue::source) > 1) {
            m_board.identities.removeAt(weakest.index); // the older one, which may have been a guess from a letter
        } else {
            return; // what the player typed is theirs to put right
        }
    }
}

void BoardEditor::note(What what, qsizetype amulet, Sign sign)
{
    m_findings.amuletFindings << AmuletFinding{what, amulet, sign};
}

} // namespace yendor::amulet
