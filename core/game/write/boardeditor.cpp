#include "core/game/write/boardeditor.h"

#include "core/amulet/evidence.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace yendor::amulet {
namespace {

/// FIQHack's monsters wear the most types, and no other sign rules a type out in one version alone.
bool signAllows(Observation observation, Kind kind)
{
    return likelihood(observation, kind, GameVersion::FiqHack) > 0;
}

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

std::optional<qsizetype> soleOf(const QList<qsizetype>& amulets)
{
    return amulets.size() == 1 ? std::optional(amulets.first()) : std::nullopt;
}

} // namespace

std::optional<qsizetype> BoardEditor::carried(const Mention& item, QChar letter) const
{
    if (!item.letter.isNull()) {
        return amuletListedAs(item, m_board);
    }
    const Look look = lookOf(item, m_board);
    if (const auto chosen = lettered(letter); chosen && m_board.amulets[*chosen].look == look) {
        return chosen;
    }
    const auto fits = [&](const Specimen& one) { return one.look == look && one.place != Place::Gone; };
    const auto inPack = amuletsWhere(m_board, [&](const Specimen& one) { return fits(one) && one.isInPack(); });
    return soleOf(inPack.isEmpty() ? amuletsWhere(m_board, fits) : inPack);
}

std::optional<qsizetype> BoardEditor::lettered(QChar letter) const
{
    return soleOf(amuletsWhere(
        m_board, [&](const Specimen& one) { return !letter.isNull() && one.letter == letter && one.isInPack(); }));
}

void BoardEditor::putOn(const Mention& item, QChar letter)
{
    const auto amulet = carried(item, letter);
    if (amulet && amulet != m_board.wornAmulet()) {
        m_result.learned << AmuletFinding{AmuletFinding::What::PutOn, *amulet};
    }
    m_board.wear(amulet);
    if (!amulet) {
        m_board.reader.otherWorn = item.buc;
    }
}

void BoardEditor::takeOff(const Mention& item)
{
    auto amulet = m_board.wornAmulet();
    // FIQHack names the type of a strangler only as it comes off, so an unplaced type may be the worn one's.
    if (const Look look = lookOf(item, m_board); !amulet || m_board.amulets[*amulet].look != look) {
        const bool revealed = amulet && look.isBlank() && item.identity
                              && kindsLeft(m_board.amulets[*amulet].look) == QList{*item.identity};
        amulet = revealed ? amulet : carried(item);
    }
    m_board.wear(std::nullopt);
    if (!amulet) {
        return;
    }
    Specimen& specimen = m_board.amulets[*amulet];
    specimen.place = Place::Pack;
    if (specimen.status() == Buc::Unknown && !specimen.changedTo) {
        specimen.found = Buc::Noncursed;
    }
    m_result.learned << AmuletFinding{AmuletFinding::What::TakenOff, *amulet};
}

void BoardEditor::pickUp(const Mention& item)
{
    const auto amulet = amuletListedAs(item, m_board);
    const auto sameLetter = [&](const Specimen& one) { return one.letter == item.letter && one.isInPack(); };
    for (const qsizetype other : amuletsWhere(m_board, sameLetter)) {
        if (other != amulet) {
            m_board.amulets[other].place = Place::Left;
            m_board.amulets[other].worn = false;
        }
    }
    if (amulet && m_board.amulets[*amulet].place == Place::Left) {
        m_board.amulets[*amulet].place = Place::Pack;
    }
}

void BoardEditor::destroyWorn()
{
    if (const auto amulet = m_board.wornAmulet()) {
        m_board.amulets[*amulet].place = Place::Gone;
        m_result.learned << AmuletFinding{AmuletFinding::What::Destroyed, *amulet};
    }
    m_board.wear(std::nullopt);
}

void BoardEditor::curse(std::optional<qsizetype> amulet)
{
    if (!amulet || m_board.amulets[*amulet].status() == Buc::Cursed) {
        return;
    }
    Specimen& specimen = m_board.amulets[*amulet];
    if (specimen.found == Buc::Cursed || (specimen.found == Buc::Unknown && !specimen.changedTo)) {
        specimen.found = Buc::Cursed;
        specimen.changedTo.reset();
    } else {
        specimen.changedTo = Buc::Cursed;
    }
    m_result.learned << AmuletFinding{AmuletFinding::What::Cursed, *amulet};
}

void BoardEditor::curseWorn()
{
    curse(m_board.wornAmulet());
    if (m_board.reader.otherWorn) {
        m_board.reader.otherWorn = Buc::Cursed;
    }
}

bool BoardEditor::show(std::optional<qsizetype> amulet, Sign sign)
{
    if (!amulet) {
        return false;
    }
    Specimen& specimen = m_board.amulets[*amulet];
    if (std::ranges::none_of(kindsLeft(specimen.look), [sign](Kind kind) { return signAllows({sign}, kind); })) {
        return false;
    }
    if (!specimen.observations.contains(Observation{sign})) {
        specimen.record({sign});
        m_result.learned << AmuletFinding{AmuletFinding::What::Showed, *amulet, sign};
    }
    return true;
}

void BoardEditor::doubt(Sign sign)
{
    const auto amulet = m_board.wornAmulet();
    if (!amulet) {
        return;
    }
    const QList<Kind> kinds = kindsLeft(m_board.amulets[*amulet].look);
    const auto allowed = std::ranges::count_if(kinds, [sign](Kind kind) { return signAllows({sign}, kind); });
    const AmuletFinding finding{AmuletFinding::What::Showed, *amulet, sign};
    if (allowed > 0 && allowed < kinds.size() && !m_result.doubts.contains(finding)) {
        m_result.doubts << finding;
    }
}

void BoardEditor::takeStock(const QList<Mention>& entries, bool wholePack, bool settlesWorn)
{
    QList<qsizetype> missing = amuletsWhere(m_board, std::mem_fn(&Specimen::isInPack));
    const qsizetype held = missing.size();
    for (const Mention& entry : entries) {
        missing.removeOne(amuletListedAs(entry, m_board).value_or(-1));
    }
    // A menu of things on the floor or in a bag has letters of its own, which fit none of the pack's.
    const bool newcomers = std::ranges::count(m_result.mergeResults, MergeResult::Added) > 0;
    const bool ofPack = wholePack || (missing.size() < held && !newcomers);
    if (ofPack && std::exchange(m_board.reader.crumbled, false) && missing.size() == 1 && !newcomers
        && show(missing.first(), Sign::WornGenderChange)) {
        m_board.amulets[missing.first()].place = Place::Gone;
        m_result.learned << AmuletFinding{AmuletFinding::What::Destroyed, missing.takeFirst()};
    }
    if (ofPack) {
        for (const Mention& entry : entries) {
            pickUp(entry);
        }
    }
    if (!settlesWorn) {
        return;
    }
    if (const auto worn = std::ranges::find_if(entries, &Mention::worn); worn != entries.end()) {
        putOn(*worn);
    } else if (const auto old = m_board.wornAmulet(); wholePack || (ofPack && old && !missing.contains(*old))) {
        m_board.wear(std::nullopt);
    }
    for (const qsizetype amulet : wholePack ? missing : QList<qsizetype>()) {
        m_board.amulets[amulet].place = Place::Left;
    }
}

void BoardEditor::placeIdentities()
{
    for (const Identity& identity : QList(m_board.identities)) {
        const auto isOnlyThat = [&](const Specimen& one) { return kindsLeft(one.look) == QList{identity.kind}; };
        if (const auto found = identity.look.isBlank() ? amuletsWhere(m_board, isOnlyThat) : QList<qsizetype>();
            !found.isEmpty()) {
            m_board.identify(m_board.amulets[found.first()].look, identity.kind);
        }
    }
}

QList<Kind> BoardEditor::kindsLeft(const Look& look) const
{
    const auto identity = m_board.identityOf(look);
    QList<Kind> kinds = identity ? QList{*identity} : ordinaryKinds();
    for (const Specimen& specimen : std::as_const(m_board.amulets)) {
        for (const Observation observation : specimen.look == look ? specimen.observations : QList<Observation>()) {
            kinds.removeIf([&](Kind kind) { return !signAllows(observation, kind); });
        }
    }
    return kinds;
}

} // namespace yendor::amulet
