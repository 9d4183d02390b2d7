#include "core/game/write/pack/packfollower.h"

#include "core/common/limits.h"
#include "core/game/write/ledger/rowmerge.h"
#include "core/game/write/pack/luckitems.h"
#include "core/piety/model/incident.h"
#include "core/read/facts/edibles.h"
#include "core/read/facts/factkind.h"
#include "core/read/frame/question.h"

namespace yendor::read {
namespace {

/// How many sentences back a question, or another line of the same action, may lie.
constexpr qsizetype sameAction = 4;
/// And the kill that left a corpse.
constexpr qsizetype longestFight = 20;

bool isListedFor(const QString& verb, const Item& item)
{
    return verb == u"read"    ? item.name.contains(u"scroll")
           : verb == u"drink" ? item.name.contains(u"potion")
                              : verb == u"eat" && edibleOf(item);
}

bool isUsedUpBy(const QString& verb, const Item& item)
{
    if (verb == u"tin" || verb.endsWith(u" into")) {
        return verb == u"tin" ? item.isCorpse() : item.name.contains(u"potion");
    }
    return verb == u"read"
               ? isListedFor(verb, item) && !item.name.startsWith(u"unlabeled") && !item.name.endsWith(u"blank paper")
               : verb == u"eat" || verb == u"drink" || verb == u"throw";
}

void removeOne(QList<Carried>& corpses, const QString& name)
{
    const auto found = std::ranges::find(corpses, name, &Carried::name);
    if (found != corpses.end() && --found->count == 0) {
        corpses.erase(found);
    }
}

} // namespace

Item itemAsSeen(QStringView text, const View& view)
{
    Item item = readItem(text);
    if (item.buc == Buc::Unknown && view.role == piety::Role::Priest) {
        item.buc = Buc::Uncursed;
    }
    return item;
}

std::optional<int> turnOfKill(const Item& corpse, const ReaderState& state, const View& view, qsizetype index)
{
    const qint64 now = index < view.sentences.size() ? view.sentences[index].turns.most : view.span.most;
    for (const Fact& kill :
         view.factsBefore(state.heard, index, longestFight, FactKind::Kill, corpse.name.section(u' ', 0, -2))) {
        if (kill.turns.least >= now - piety::freshTurns
            && (u' ' + kill.text(u"monster") + " corpse").endsWith(u' ' + corpse.name)) {
            return static_cast<int>(kill.turns.least);
        }
    }
    return std::nullopt;
}

QList<piety::Row> PackFollower::followTo(qsizetype sentence)
{
    for (; m_next < m_view.said.size() && m_view.said[m_next].index <= sentence; ++m_next) {
        m_at = m_view.said[m_next].index;
        const Inventory before = pack();
        follow(m_view.said[m_next]);
        // NetHack's rules for wrath have their own odds for its curse.
        if (pack().items != before.items && m_view.said[m_next].value != u"wrath") {
            m_rows += rowsBetween(luckItemsIn(before), luckItemsIn(pack()), m_view.sentences[m_at].turns);
        }
    }
    m_at = sentence;
    return std::exchange(m_rows, {});
}

void PackFollower::follow(const Fact& fact)
{
    const auto isOfThisItem = [&](const Fact& each) { return itemIn(each).fits(itemIn(fact)); };
    switch (fact.kind) {
    case FactKind::ItemListed: gain(fact); break;
    case FactKind::ItemLost: followLoss(fact); break;
    case FactKind::ItemSold:
        if (std::ranges::none_of(earlier(FactKind::ItemLost, 2 * sameAction), isOfThisItem)) {
            lose(itemIn(fact));
        }
        break;
    case FactKind::LandsOnAltar: {
        const Item item = readItem(fact.text(u"item"));
        noteOnAltar(item);
        lose(item);
        break;
    }
    case FactKind::PutOn:
    case FactKind::TakenOff: wear(itemIn(fact), fact.kind == FactKind::PutOn); break;
    case FactKind::ItemAsked: ask(fact); break;
    case FactKind::ItemUsed:
        if (fact.value == u"none left") {
            pack().items.removeIf([&](const auto& held) { return isListedFor(fact.text(u"verb"), *held); });
        } else if (fact.value == u"stopped") {
            keepRestOfMeal(itemIn(fact));
        } else if (fact.value == u"bite" && m_view.screen.allNew && !followsQuestion()) {
            // Ctrl-A has repeated a meal, from the pack or from the floor.
            for (Carried& item : pack().items) {
                item.mayBeGone = item.mayBeGone || item.name == fact.text(u"item");
            }
        }
        break;
    case FactKind::ItemGlows: glow(fact); break;
    case FactKind::ItemsCursed: curseAtRandom(fact); break;
    case FactKind::CursesRemoved:
        for (Carried& item : pack().items) {
            item.buc = item.buc == Buc::Cursed && (item.worn || item.wielded) ? Buc::Unknown : item.buc;
            item.statusInDoubt = item.statusInDoubt || item.buc == Buc::Cursed;
        }
        break;
    case FactKind::AltarHere: offerable().onAltar.clear(); break;
    case FactKind::SeenHere:
        offerable().floor = offeringOf(itemIn(fact));
        if (itemIn(fact).isCorpse() && !earlier(FactKind::AltarHere, 1).isEmpty()) {
            noteOnAltar(itemIn(fact));
        }
        break;
    case FactKind::FloorChanged: offerable().floor = {}; break;
    case FactKind::GoldMentioned:
        if (fact.value.isEmpty()) {
            offerable().purse.reset();
        }
        break;
    default: break;
    }
}

void PackFollower::gain(const Fact& fact)
{
    const QChar letter = fact.text(u"letter").front();
    Item item = itemIn(fact);
    offerable().floor = {};
    if (letter.isLetter() && offerable().hiddenAmong.contains(letter)) {
        offerable().hiddenAmong.clear();
    }
    if (letter == u'$') {
        changePurse(coinsOf(item).value_or(-qint64{limits::amount} - 1));
        return;
    }
    if (const QChar old = fact.value.isEmpty() ? QChar() : letterOf(item); fact.value == u"moved" && !old.isNull()) {
        const std::optional<Carried> displaced =
            pack().items.contains(letter) ? std::optional(pack().items.take(letter)) : std::nullopt;
        pack().items.insert(letter, pack().items.take(old));
        if (displaced) {
            pack().items.insert(old, *displaced);
        }
    }
    // Picking up more of a stack names only what was picked up. The same line for a stone is more often a repeat,
    // and so is any in 5.0.0, which would add the total.
    const Carried held = pack().items.value(letter);
    const bool adds = fact.value.isEmpty() && m_edit.game.knownVersion() != GameVersion::NetHack500
                      && held.name == item.name && held.buc == item.buc && !held.mayBeGone && !item.wielded
                      && (isListedFor("eat", item) || isListedFor("read", item) || isListedFor("drink", item));
    item.count = fact.value == u"total"
                     ? std::max(1, fact.number())
                     : static_cast<int>(std::min<qint64>(qint64{item.count} + (adds ? held.count : 0), limits::amount));
    Carried& now = pack().put(letter, item);
    if (item.isCorpse() && !now.killedOn) {
        now.killedOn = turnOfKill(item, m_state, m_view, m_at);
        removeOne(offerable().onAltar, item.name);
    } else if (isGrayStone(item)) {
        now.isLuckstone = now.isLuckstone || !earlier(FactKind::LuckstoneWished, 2).isEmpty();
    }
}

void PackFollower::followLoss(const Fact& fact)
{
    Item item = itemIn(fact);
    item.name = pack().lettersFitting(item).isEmpty() && item.count == 1 ? singularOf(item.name) : item.name;
    item.count = fact.value == u"all" ? limits::amount : item.count;
    const QString fitting = pack().lettersFitting(item);
    const bool isUnnamed = fact.value == u"any" || fact.text(u"item") == u"something";
    if (!isUnnamed && fact.value != u"some" && (fact.value != u"wielded" || !fitting.isEmpty())) {
        lose(item);
        return;
    }
    offerable().floor = {};
    offerable().hiddenAmong.clear();
    for (const auto& [letter, held] : pack().items.asKeyValueRange()) {
        held.mayBeGone =
            held.mayBeGone || isUnnamed || fitting.contains(letter) || (fact.value == u"wielded" && held.wielded);
    }
}

void PackFollower::lose(const Item& item)
{
    offerable().floor = {};
    offerable().hiddenAmong.clear();
    if (const auto coins = coinsOf(item)) {
        changePurse(-*coins);
    } else if (const QChar letter = letterOf(item); !letter.isNull()) {
        if (pack().items.value(letter).worn) {
            wear(item, false);
        }
        pack().remove(letter, item.count);
    } else if (isLuckItem(item) && !pack().whole) {
        m_rows += rowsFor(luckItemsIn(pack()), m_view.sentences[m_at].turns);
    }
}

void PackFollower::wear(const Item& item, bool worn)
{
    if (const QChar letter = letterOf(item); !letter.isNull()) {
        Carried& held = pack().items[letter];
        held.buc = item.buc == Buc::Unknown ? held.buc : item.buc;
        // In a recording, a side panel may have shown it first.
        if (std::exchange(held.worn, worn) == worn && m_view.screen.allNew) {
            return;
        }
    }
    m_rows += rowsForWearing(item, worn, m_view.role, m_view.sentences[m_at].turns);
}

void PackFollower::ask(const Fact& fact)
{
    const QString verb = fact.text(u"verb");
    const Question question = fact.question();
    const QString letters = question.letters();
    if (verb == u"drop" && !letters.isEmpty()) {
        keepOnly(letters);
    }
    // The question lists all that is left of its class.
    pack().items.removeIf([&](const auto& held) {
        return held->mayBeGone && !letters.isEmpty() && !letters.contains(held.key()) && isListedFor(verb, *held);
    });
    const QChar answer = question.answer.isEmpty() ? QChar() : question.answer.back();
    if (verb == u"sacrifice"
        || (m_view.screen.question == question && m_at + 1 == m_view.sentences.size() && !m_view.screen.allNew)) {
        return;
    }
    offerable().hiddenAmong.clear();
    offerable().floor = answer == u',' ? piety::Offering() : offerable().floor;
    offerable().purse = answer == u'$' && verb != u"drop" ? std::nullopt : offerable().purse;

    QString candidates = answer.isNull() ? letters : QString(answer);
    candidates.removeIf(
        [&](QChar letter) { return !pack().items.contains(letter) || !isUsedUpBy(verb, pack().items.value(letter)); });
    if (findFact(factsAt(m_view.said, m_at + 1), FactKind::NeverMind)) {
        return;
    }
    if (verb.endsWith(u" into")) {
        dipInOneOf(candidates);
        return;
    }
    // A throw can be called off in silence, where the answer comes from a menu or does not show.
    const bool isSure =
        verb == u"throw" ? !answer.isNull() && !letters.isEmpty() : !answer.isNull() || letters.size() == 1;
    if (candidates.size() == 1 && isSure) {
        pack().remove(candidates.front(), 1);
    } else {
        useOneOf(answer.isNull() ? candidates + mayLeaveInSilence(verb) : candidates);
    }
}

/// A dip may leave the potion as it was. Only holy or unholy water makes a thing glow, and is spent by that.
void PackFollower::dipInOneOf(QString letters)
{
    const bool glows = findFact(factsAt(m_view.said, m_at + 1), FactKind::ItemGlows);
    letters.removeIf([&](QChar letter) {
        const QString name = pack().items.value(letter).name;
        return glows && !name.contains(u"water") && name != u"clear potion";
    });
    if (glows && letters.size() == 1) {
        pack().remove(letters.front(), 1);
    } else {
        useOneOf(letters);
    }
}

/// It was taken off the pack as the meal began, and so has the one letter of that question that is now free.
void PackFollower::keepRestOfMeal(Item food)
{
    const Facts asked = earlier(FactKind::ItemAsked, 2 * sameAction);
    if (asked.isEmpty() || asked.last().text(u"verb") != u"eat") {
        return;
    }
    QString letters = asked.last().question().possibleAnswers();
    letters.removeIf([&](QChar letter) { return !letter.isLetter() || pack().items.contains(letter); });
    if (letters.size() == 1) {
        food.partlyEaten = true;
        pack().put(letters.front(), food).mayBeGone = true;
    }
}

/// With `verbose` off a drop is not told, and a throw takes letters that it does not offer. Few players throw a
/// luckstone, so it is doubted only while it may be all that keeps Luck from being negative.
QString PackFollower::mayLeaveInSilence(const QString& verb)
{
    const auto next = factsAt(m_view.said, m_at + 1);
    const bool isUntoldDrop =
        verb == u"drop" && !findFact(next, FactKind::ItemLost) && !findFact(next, FactKind::LandsOnAltar);
    if (!isUntoldDrop && verb != u"throw") {
        return {};
    }
    QString letters;
    for (const auto& [letter, item] : std::as_const(pack().items).asKeyValueRange()) {
        if (isUntoldDrop ? !item.worn : isLuckItem(item) || item.isLuckstone) {
            letters += letter;
        }
    }
    const auto needsIt = [](const piety::State& hero) { return hero.luck.least < 0; };
    return isUntoldDrop || letters.isEmpty() || m_edit.mayBe(needsIt) ? letters : QString();
}

/// The question of what to drop lists every letter.
void PackFollower::keepOnly(const QString& letters)
{
    QList<QChar> missing = pack().items.keys();
    missing.removeIf([&](QChar letter) { return letters.contains(letter); });
    QString unknown = letters;
    unknown.removeIf([&](QChar letter) { return !letter.isLetter() || pack().items.contains(letter); });
    // Of two things that look alike, the wrong one was taken for the one that was dropped.
    if (pack().whole && missing.size() == 1 && unknown.size() == 1
        && isGrayStone(pack().items.value(missing.first()))) {
        pack().items.insert(unknown.front(), pack().items.take(missing.takeFirst()));
    }
    for (const QChar letter : std::as_const(missing)) {
        pack().items.remove(letter);
    }
    for (Carried& item : pack().items) {
        item.mayBeGone = item.mayBeGone && item.count > 1;
    }
}

/// One of these has gone, and only a message of the same action can say which.
void PackFollower::useOneOf(const QString& letters)
{
    for (const Fact& fact : m_view.said) {
        const bool namesIt = fact.kind == FactKind::ItemUsed && fact.index > m_at && fact.index <= m_at + 2;
        for (const QChar letter : namesIt ? letters : QString()) {
            if (pack().items.value(letter).name == readItem(fact.text(u"item")).name) {
                pack().remove(letter, 1);
                return;
            }
        }
    }
    for (const QChar letter : letters) {
        pack().items[letter].mayBeGone = true;
    }
}

void PackFollower::glow(const Fact& fact)
{
    // The game names it with no count, so only the verb shows a plural.
    const QString name = fact.text(u"item");
    QChar letter = letterOf(readItem(name));
    letter = letter.isNull() ? letterOf(readItem(singularOf(name))) : letter;
    const Buc status = fromKey<Buc>(fact.value).value();
    if (!letter.isNull()) {
        Carried& item = pack().items[letter];
        item.buc = status;
        item.statusInDoubt = false;
    } else if (const Item item{.name = readItem(name).name, .buc = status}; isLuckItem(item)) {
        Inventory withIt = pack();
        withIt.put(u'#', item);
        m_rows += rowsFor(luckItemsIn(withIt), m_view.sentences[m_at].turns);
    }
}

/// Source: sit.c, rndcurse().
void PackFollower::curseAtRandom(const Fact& fact)
{
    if (fact.value == u"aura" && !earlier(FactKind::ItemsCursed, 2).isEmpty()) {
        return; // it has been announced
    }
    const bool cursed = fact.value != u"absorbed";
    const LuckItems before = luckItemsIn(pack());
    for (Carried& item : pack().items) {
        item.statusInDoubt = item.buc == Buc::Cursed ? item.statusInDoubt : cursed;
    }
    // Flagging gives no row the second time, nor for a luck item that is known only from elsewhere.
    if (cursed && fact.value != u"wrath" && luckItemsIn(pack()) == before && !(pack().whole && before.isEmpty())) {
        m_rows << pastedRow(m_view.sentences[m_at].turns, piety::Notice{}, {messageOf(piety::Incident::ItemsCursed)});
    }
}

void PackFollower::noteOnAltar(const Item& item)
{
    if (item.isCorpse() && offerable().onAltar.size() < OfferableItems::mostOnAltar) {
        const QChar letter = letterOf(item);
        offerable().onAltar << Carried{item};
        offerable().onAltar.last().killedOn =
            letter.isNull() ? turnOfKill(item, m_state, m_view, m_at) : pack().items.value(letter).killedOn;
    }
}

void PackFollower::useUp(QChar answer, const piety::Offering& offering)
{
    OfferableItems& things = offerable();
    things.floor = {};
    const bool isHidden = answer.isNull() && offering == piety::Offering();
    const Facts asked = isHidden ? earlier(FactKind::ItemAsked, 1) : Facts();
    if (isHidden && asked.isEmpty()) {
        return; // a later message of the same offering
    }
    things.hiddenAmong.clear();
    if (isHidden) {
        things.hiddenAmong = asked.last().question().letters();
        for (const QChar letter : std::as_const(things.hiddenAmong)) {
            if (pack().items.contains(letter)) {
                pack().items[letter].mayBeGone = true;
            }
        }
    } else if (answer == u'$') {
        things.purse = 0;
    } else if (answer.isLetter()) {
        pack().remove(answer, 1);
    } else if (const auto* corpse = std::get_if<piety::Corpse>(&offering)) {
        removeOne(things.onAltar, corpse->name() + " corpse");
    } else if (!things.onAltar.isEmpty()) {
        removeOne(things.onAltar, QString(things.onAltar.first().name));
    }
}

void PackFollower::changePurse(qint64 amount)
{
    std::optional<int>& purse = offerable().purse;
    const qint64 sum = purse.value_or(0) + amount;
    purse = purse && sum >= 0 && sum <= limits::amount ? std::optional(static_cast<int>(sum)) : std::nullopt;
}

bool PackFollower::followsQuestion() const
{
    return (m_at > 0 ? m_view.sentences[m_at - 1] : m_state.heard.value(m_state.heard.size() - 1)).isPrompt();
}

Item PackFollower::itemIn(const Fact& fact) const
{
    return itemAsSeen(fact.text(u"item"), m_view);
}

/// Of several that fit, the one that the player has just chosen.
QChar PackFollower::letterOf(const Item& item)
{
    const QString fitting = pack().lettersFitting(item);
    for (const Fact& each : fitting.size() > 1 ? earlier(FactKind::ItemAsked, sameAction) : Facts()) {
        for (const QChar letter : each.question().answer) {
            if (fitting.contains(letter)) {
                return letter;
            }
        }
    }
    return fitting.isEmpty() ? QChar() : fitting.front();
}

} // namespace yendor::read
