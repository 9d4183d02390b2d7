#include "core/game/write/ledger/noticewriter.h"

#include "core/common/limits.h"
#include "core/game/write/ledger/rowmerge.h"
#include "core/piety/model/incident.h"
#include "core/read/facts/factkind.h"
#include "core/read/facts/statustrouble.h"

namespace yendor::read {
namespace {

using piety::Message;
using piety::MessageKind;

/// A window that is pasted alone may have been taken for messages.
const Facts& linesOf(const View& view, FactKind kind)
{
    return !view.screen.allNew && findFact(view.said, kind) ? view.said : view.shown;
}

/// The trouble on show, unless it depends on the version or on what the status line leaves open.
std::optional<piety::Trouble> plainTrouble(const View& view)
{
    const StatusLine& status = view.screen.status;
    const piety::Trouble least = troubleOn(status, view.versions);
    const bool agreed = std::ranges::all_of(view.versions.values(),
                                            [&](GameVersion each) { return troubleOn(status, {each}) == least; });
    const bool open = !status.complete || !status.hp || !status.level || isPolymorphed(status)
                      || status.hasAny({Condition::Blind, Condition::Deaf});
    return agreed && !open ? std::optional(least) : std::nullopt;
}

/// The lines of an enlightenment or intrinsics window, and what is proved by the lines that it lacks.
piety::Messages attributesIn(GameEdit& edit)
{
    const View& view = edit.view;
    piety::Messages seen;
    const auto has = [&](MessageKind kind) { return findMessage(seen, kind) != nullptr; };
    for (const Fact& fact : view.shown) {
        const MessageKind kind = fact.message.kind;
        if (fact.kind == FactKind::Message && (kind == MessageKind::Band || isOfEnlightenment(kind)) && !has(kind)) {
            seen << fact.message;
        }
    }
    const bool judgesPrayer = has(MessageKind::CanPray) || has(MessageKind::CannotPray);
    const bool hasStart = view.screen.enlightenment && has(MessageKind::Aligned);
    const bool hasEnd = judgesPrayer || has(MessageKind::Band) || has(MessageKind::Angry)
                        || findFact(view.shown, FactKind::AttributesEnd);
    if (hasStart && !has(MessageKind::Title)) {
        seen << Message{MessageKind::Untitled};
    }
    // The lines about luck stand between those about the record and the god.
    if (hasStart && hasEnd) {
        constexpr int noLuckEitherWay = 3;
        if (!has(MessageKind::Lucky)) {
            seen << Message{MessageKind::Lucky, noLuckEitherWay};
        }
        if (std::ranges::none_of(std::array{MessageKind::ExtraLuck, MessageKind::ReducedLuck,
                                            MessageKind::GoodLuckStays, MessageKind::BadLuckStays},
                                 has)) {
            seen << Message{MessageKind::NoLuckItem};
        }
        if (!has(MessageKind::Angry) && !edit.ledger.hero.traits().hasPiety) {
            seen << Message{MessageKind::Angry};
        }
    }
    if (const auto trouble = judgesPrayer ? plainTrouble(view) : std::nullopt) {
        seen << Message{MessageKind::Troubled, static_cast<int>(*trouble)};
    }
    return seen;
}

std::optional<Message> loggedMessage(const Fact& entry)
{
    if (entry.value == u"gift") {
        return Message{.kind = MessageKind::ListedGift, .god = entry.god(), .turn = entry.number(u"turn")};
    }
    if (entry.value == u"demigod") {
        return Message{MessageKind::Demigod, 1};
    }
    constexpr int tenses = 2; // each title has its past tense next in the table
    const auto side = fromKey<Alignment>(entry.value);
    return side ? std::optional(Message{.kind = MessageKind::Title, .variant = tenses * static_cast<int>(*side)})
                : std::nullopt;
}

/// How many of a history's wishes, from the last back, may still lengthen the timeout of a hero who has never prayed.
int wishesThatCount(const View& view)
{
    qint64 runsOutBy = piety::Timeout::atStart + 1;
    int wishes = 0;
    for (const Fact& fact : view.shown) {
        if (fact.kind == FactKind::Logged && fact.value == u"wish") {
            const qint64 turn = fact.number(u"turn");
            wishes = turn < runsOutBy ? wishes + 1 : 1;
            runsOutBy = std::max(runsOutBy, turn) + piety::Timeout::addedByWish.most;
        }
    }
    return view.screen.turn() >= runsOutBy ? 0 : wishes;
}

/// FIQHack's "History has recorded:" and 5.0.0's #chronicle.
piety::Messages historyIn(GameEdit& edit)
{
    const Frame& frame = edit.view.screen;
    piety::Messages seen;
    QStringList entries;
    for (const Fact& fact : edit.view.shown) {
        if (fact.kind != FactKind::Logged) {
            continue;
        }
        entries << fact.value;
        if (const auto message = loggedMessage(fact);
            message && !seen.contains(*message) && seen.size() < limits::gifts) {
            seen << *message;
        }
    }
    // A list that is too long for the screen covers the status lines. The smallest screen has room for this many.
    constexpr qsizetype fitOnAnyScreen = 17;
    const bool isShort = entries.size() <= fitOnAnyScreen;
    if (entries.value(0) == u"start" && (frame.dumplog || frame.status.complete || isShort)) {
        for (const auto& [stated, otherwise] :
             {std::pair{MessageKind::Title, MessageKind::Untitled}, {MessageKind::Demigod, MessageKind::Demigod}}) {
            if (!findMessage(seen, stated)) {
                seen << Message{otherwise};
            }
        }
        seen << Message{MessageKind::ListEnds};
    }
    if (entries.value(0) == u"heading" && isShort && (frame.allNew || frame.paused) && !entries.contains(u"worship")) {
        seen << Message{.kind = MessageKind::Atheist, .amount = wishesThatCount(edit.view)};
    }
    return seen;
}

piety::Messages conductIn(GameEdit& edit)
{
    const Facts& lines = linesOf(edit.view, FactKind::Atheist);
    const Fact* atheist = findFact(lines, FactKind::Atheist);
    const Fact* wishes = findFact(lines, FactKind::WishesUsed);
    if (!atheist || !wishes) {
        return {};
    }

    return {{.kind = MessageKind::Atheist, .amount = wishes->number()}};
}

/// Only a hero with a record of 20 may go on down, or in some games one whose leader is dead. Source: quest.c,
/// ok_to_quest().
piety::Messages questIn(const GameEdit& edit)
{
    const StatusLine& status = edit.view.screen.status;
    const QString& before = edit.state.level;
    if (status.depth != 2 || !status.place.startsWith(u"Home") || before != status.place.chopped(1) + u'1') {
        return {};
    }
    const auto mayHaveKilledLeader = [](const piety::Row& row) {
        using enum piety::Incident;
        return std::ranges::any_of(row.seen, [](const Message& message) {
            return incidentOf(message) == KilledLeader || incidentOf(message) == KilledGuardian
                   || incidentOf(message) == Disgrace;
        });
    };
    const piety::Ledger& ledger = edit.ledger;
    const bool deathOpensIt = std::ranges::any_of(ledger.hero.versions.values(), [](GameVersion version) {
        return piety::traitsOf(version).leadersDeathOpensQuest;
    });
    return deathOpensIt && (!ledger.seenFromStart || std::ranges::any_of(ledger.rows, mayHaveKilledLeader))
               ? piety::Messages()
               : piety::Messages{piety::proofNamed(u"QuestOpen")};
}

/// A window stays the same until time passes, however often it is pasted.
void writeOnce(GameEdit& edit, const piety::Messages& seen)
{
    constexpr qsizetype lookBack = 8;
    if (seen.isEmpty()) {
        return;
    }
    const piety::Row row = pastedRow(edit.thisTurn(), piety::Notice{}, seen);
    const piety::Rows& rows = edit.ledger.rows;
    if (std::count(rows.end() - std::min(lookBack, rows.size()), rows.end(), row) > 0) {
        ++edit.findings.repeats;
    } else {
        edit.state.deeds.kills.reset(); // what it shows of the record includes them
        edit.append(row);
    }
}

/// Ctrl-X and the final list have the lines of the moon and the date between two others. If that is not the date that
/// was known, the game has been restored since, and luck has moved with it.
void writeDate(GameEdit& edit)
{
    std::optional<int> rest;
    bool isWhole = false;
    for (const Fact& fact : linesOf(edit.view, FactKind::DateLine)) {
        if (fact.kind == FactKind::DateLine && !isWhole) {
            isWhole = rest && fact.value == u"after";
            rest = fact.value == u"before" ? 0 : rest ? std::optional(*rest + fact.value.toInt()) : std::nullopt;
        }
    }
    if (!isWhole) {
        return;
    }
    if (edit.mayBe([](const piety::State& hero) { return hero.supposed.has(piety::Unknown::Date); })) {
        edit.append(pastedRow(edit.thisTurn(), piety::Change{piety::Attribute::RestingLuck, *rest}));
    } else if (edit.mayBe([&](const piety::State& hero) { return hero.restingLuck != rest; })) {
        edit.append(pastedRow(edit.view.span, piety::Notice{}, {{MessageKind::Date, *rest + 1}}));
    }
}

/// The list of spells may lead to one that changes a boulder, and 5.0.0's #conduct counts what has been done.
void writeSokoban(GameEdit& edit)
{
    using enum piety::Incident;
    if (findFact(edit.view.shown, FactKind::MayCheatInSilence) && edit.state.branches.sokoban() == Sokoban::Yes) {
        writeOnce(edit, {messageOf(SilentCheat)});
    }
    const Fact* stated = findFact(linesOf(edit.view, FactKind::SokobanCount), FactKind::SokobanCount);
    if (!stated) {
        return;
    }
    const auto isCheat = [](const piety::Row& row) {
        const auto incident = incidentOf(row.seen.value(0));
        return row.pasted && (incident == LikelyCheated || incident == MayHaveCheated || incident == SilentCheat);
    };
    piety::Rows& rows = edit.ledger.rows;
    if (const int count = stated->number() + stated->value.toInt(); count == 0) {
        rows.removeIf(isCheat);
    } else if (edit.ledger.seenFromStart && std::ranges::count_if(std::as_const(rows), isCheat) == count) {
        rows.editIf(isCheat, [](piety::Row& row) { row.seen = {messageOf(CheatedSokoban)}; });
    }
}

void writeArtifacts(GameEdit& edit)
{
    const bool onlyNamesGifts = !edit.ledger.hero.traits().giftsByChance;
    for (const Facts* facts : {&edit.view.shown, &edit.view.said}) {
        for (const Fact& fact : *facts) {
            const auto* artifact = fact.kind == FactKind::NamedItem ? artifactIn(fact, onlyNamesGifts) : nullptr;
            const auto lacksIt = [artifact](const piety::State& hero) {
                return (hero.artifactsNamed & artifact->bit) == 0;
            };
            if (artifact && edit.mayBe(lacksIt) && !edit.isAmidOffering()) {
                const auto index = static_cast<int>(artifact - piety::nethack::allArtifacts().constData());
                edit.append(pastedRow(edit.thisTurn(), piety::Notice{}, {{MessageKind::Artifact, index}}));
            }
        }
    }
}

} // namespace

void writeNotices(GameEdit& edit)
{
    if (edit.view.said.isEmpty() && edit.view.shown.isEmpty()) {
        writeOnce(edit, questIn(edit));
        return;
    }
    writeDate(edit);
    writeSokoban(edit);
    for (const piety::Messages& seen : {attributesIn(edit), historyIn(edit), conductIn(edit), questIn(edit)}) {
        writeOnce(edit, seen);
    }
    writeArtifacts(edit);
}

/// Any item can be given an artifact's name, except one of that artifact's own kind.
const piety::nethack::Artifact* artifactIn(const Fact& fact, bool ofAnyKind)
{
    const QString item = fact.text(u"item");
    const QString kind = u' ' + fact.text(u"kind");
    for (const piety::nethack::Artifact& artifact : piety::nethack::allArtifacts()) {
        const qsizetype at = item.indexOf(QStringView(artifact.name).sliced(artifact.name.startsWith(u"The ") ? 4 : 0));
        const auto isOfKind = [&](const QString& own) { return ofAnyKind || kind.endsWith(u' ' + own); };
        if (at >= 0
            && (kind.size() > 1 ? at <= 4 && std::ranges::any_of(artifact.items, isOfKind)
                                : !item.first(at).contains(u"called "))) {
            return &artifact;
        }
    }
    return nullptr;
}

} // namespace yendor::read
