#include "core/game/gamereader.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/game/continuity.h"
#include "core/game/write/amulets/amuletwriter.h"
#include "core/game/write/endingwriter.h"
#include "core/game/write/herowriter.h"
#include "core/game/write/journalwriter.h"
#include "core/game/write/ledger/ledgerwriter.h"
#include "core/game/write/ledger/prompts.h"
#include "core/game/write/pack/packfollower.h"
#include "core/game/write/pack/packwriter.h"
#include "core/game/write/place/placewriter.h"
#include "core/game/write/statuswriter.h"
#include "core/game/write/watchwriter.h"
#include "core/read/facts/factkind.h"
#include "core/read/facts/versionproof.h"
#include "core/read/paste/plaintext.h"
#include "core/read/paste/splitter.h"
#include "core/read/paste/straytext.h"

namespace yendor {
namespace {

using piety::Unknown;
using read::Frame;
using read::Sentence;
using read::View;
using read::Welcome;

read::Overlap overlapWith(const Game& game, const View& view)
{
    const read::ReaderState& state = game.reader;
    if (view.screen.allNew) {
        return {.joins = !state.heard.isEmpty()};
    }
    const bool asksOfGods = view.screen.question && read::promptOf(*view.screen.question);
    const read::ReadSoFar before{
        .heard = state.heard,
        .turn = state.turn ? std::optional(*state.turn + (state.turnMayHaveEnded ? 1 : 0)) : std::nullopt,
        .lastEvent = state.isBlank() && game.piety.rows.isEmpty() ? std::nullopt : std::optional(lastTurnRead(game)),
        .wasAsking = state.prompt || !asksOfGods};
    return overlapOf(view.screen, before, [&view](qsizetype index) { return view.isRitual(index); });
}

/// The games whose wordings count: of any fact, and of piety's messages.
using Wordings = std::pair<GameVersions, GameVersions>;

Wordings wordingsOf(const Game& game)
{
    return {game.version.fitting(), game.piety.hero.playsNetHack() ? netHackPrayerVersions : game.piety.hero.versions};
}

/// Amulets that only some versions have are proof too.
read::VersionProof proofIn(const View& view, const QList<amulet::Mention>& mentions)
{
    read::VersionProof proof = versionProofIn(view.screen, view.said, view.shown);
    GameVersions byAmulets;
    for (const GameVersion version : mentions.isEmpty() ? QList<GameVersion>() : versionsFitting(mentions)) {
        byAmulets.set(version);
    }
    proof.fitting = (proof.fitting & byAmulets).isEmpty() ? proof.fitting : proof.fitting & byAmulets;
    return proof;
}

/// A log may run on from one game into the next.
bool opensLaterGame(const read::Fact& fact)
{
    return fact.index > 0 && fact.kind == read::FactKind::Welcome && fact.value != u"back";
}

} // namespace

GameReader::GameReader(Game game, piety::Replayer replayer, OtherGames others)
    : m_game(std::move(game)), m_replayer(std::move(replayer)), m_others(std::move(others))
{
    m_replayer.expectAnyLedger();
}

void GameReader::readText(const QString& paste, const std::function<bool(double)>& goesOn)
{
    const QStringList lines = read::plainLines(paste);
    m_findings.variant = read::variantOf(lines);
    if (!m_findings.variant || m_findings.variant->name.isEmpty()) {
        for (const read::PastedScreen& screen : read::splitScreens(lines)) {
            if (goesOn && !goesOn(static_cast<double>(screen.firstLine) / static_cast<double>(lines.size() + 1))) {
                return;
            }
            m_findings.usedLines += QSet(screen.statusLines.begin(), screen.statusLines.end());
            read(screen);
        }
    }
}

void GameReader::forgetDetails()
{
    m_findings.mentions.clear();
    m_findings.mergeResults.clear();
    m_findings.hiddenAppearances.clear();
    m_findings.amuletFindings.clear();
    m_findings.doubts.clear();
}

void GameReader::read(const Frame& screen)
{
    if (!screen.outside.isEmpty() && screen.sentences.isEmpty() && !screen.status.complete
        && !m_game.reader.isBlank()) {
        noteAltarUnderCursor(m_game.reader, screen);
        read::writeFarewell(m_game, screen);
        return; // a banner is the next game's, and anything else a shell's
    }
    if (screen.status.endsInStone && screen.status.optionalFields < m_game.reader.optionalFields) {
        Frame settled = screen;
        settled.status.expectOptionalFields(m_game.reader.optionalFields);
        read(settled);
        return;
    }
    // A recording goes on in one game, as a rule, while a paste may be of any.
    const Wordings wordings =
        screen.allNew && !m_game.reader.isBlank() ? wordingsOf(m_game) : Wordings{GameVersions::all(), prayerVersions};
    View view{screen};
    view.findFacts(wordings.first, wordings.second);
    if (std::ranges::any_of(view.said, opensLaterGame)) {
        readGames(view);
    } else if (!screen.allNew || !isOfVariant(view)) {
        readView(view, wordings);
    }
}

void GameReader::readGames(const View& view)
{
    qsizetype start = 0;
    for (const read::Fact& fact : view.said) {
        if (!opensLaterGame(fact)) {
            continue;
        }
        if (view.tellsOfGods(start, fact.index) || welcomeAt(view.said, start, view.screen)) {
            const Range turns = view.sentences[fact.index - 1].turns;
            read({.sentences = view.sentences.sliced(start, fact.index - start),
                  .allNew = view.screen.allNew,
                  .lastStamp = turns.isExact() ? std::optional(static_cast<int>(turns.least)) : std::nullopt});
        }
        start = fact.index;
    }
    Frame last = view.screen;
    last.sentences.remove(0, start);
    read(last);
}

/// A variant gets a game of its own, which stays empty, so that the last hero's verdict is not taken for its.
bool GameReader::isOfVariant(const View& view)
{
    QStringList lines;
    std::ranges::transform(view.screen.outside, std::back_inserter(lines), &read::ScreenLine::text);
    if (const auto welcome = std::ranges::find_if(
            view.sentences, [](const Sentence& each) { return each.text.contains(u", welcome "); });
        welcome != view.sentences.end()) {
        lines << welcome->text;
    }
    const QString name = lines.isEmpty() ? QString() : read::variantOf(lines).value_or(read::Variant()).name;
    if (!name.isEmpty() && !m_game.reader.isBlank()) {
        m_others.chooseFor(m_game, view, {}, GameVersions::all(), [](const Game&) { return Continuity::NewGame; });
        m_findings = {.newGame = true};
        m_replayer.expectAnyLedger();
    }
    const read::Fact* welcome = findFact(view.said, read::FactKind::Welcome);
    if (!name.isEmpty()
        || (welcome && (welcome->text(u"game") == u"NetHack" || welcome->text(u"game") == u"FIQHack"))) {
        m_game.reader.variant = name;
    }
    m_findings.variant =
        m_game.reader.variant.isEmpty() ? std::nullopt : std::optional(read::Variant{m_game.reader.variant});
    return m_findings.variant.has_value();
}

void GameReader::readView(View& view, std::pair<GameVersions, GameVersions> wordings)
{
    const Frame& screen = view.screen;
    const auto greeting = welcomeAt(view.said, 0, screen);
    const auto welcome = greeting && greeting->back ? std::nullopt : greeting;
    const QList<amulet::Mention> mentions = amulet::mentionsOn(screen, view.sentences);
    const read::VersionProof proof = proofIn(view, mentions);
    const Continuity continuity = chooseGame(view, greeting, proof.fitting);
    for (const QList<qsizetype>& lines : {view.identity.usedLines, proof.usedLines}) {
        for (const qsizetype line : lines) {
            m_findings.usedLines << line;
        }
    }
    if (continuity == Continuity::OldScreen) {
        m_findings.outdated = true;
        return;
    }
    view.isOldPage = continuity == Continuity::OldPage;
    view.date(m_game.reader.turn);

    m_game.version.narrow(proof.fitting, proof.likely);
    m_game.fitLedger();
    writeHero(m_game, view, welcome);
    view.versions = m_game.piety.hero.versions;
    view.role = view.identity.role ? view.identity.role : m_game.status.role;
    if (const Wordings settled = wordingsOf(m_game); settled != wordings) {
        view.findFacts(settled.first, settled.second);
    }
    writeUnwatched(m_game, view, greeting && greeting->back);
    const read::Inventory packBefore = m_game.reader.inventory;
    if (!view.isOldPage) {
        writeEnding(m_game, view);
        notePrayerOrDeath(m_game, view, m_replayer);
    }
    readPiety(view);
    if (!view.isOldPage) {
        const amulet::Board board = m_game.amulets;
        Status status = statusIn(view);
        writeAmulets(m_game, m_findings, m_answers, view, mentions, packBefore, status);
        writeStatus(m_game, m_findings, view, status);
        read::noteAmulet(m_game, board);
        noteTrouble(m_game, view, m_replayer);
        remember(view, welcome);
    }
}

Continuity GameReader::chooseGame(View& view, const std::optional<Welcome>& greeting, GameVersions fitting)
{
    const Frame& screen = view.screen;
    const auto welcome = greeting && greeting->back ? std::nullopt : greeting;
    const int changes = m_others.changes();
    const Continuity continuity = m_others.chooseFor(m_game, view, greeting, fitting, [&](const Game& game) {
        view.overlap = overlapWith(game, view);
        return continuityOf(game, view, welcome, fitting);
    });
    if (m_others.changes() != changes) {
        m_findings = {.newGame = continuity == Continuity::NewGame,
                      .variant = m_findings.variant,
                      .usedLines = m_findings.usedLines};
        m_followsBreak = screen.allNew;
        m_replayer.expectAnyLedger();
    }
    if (continuity == Continuity::NewGame) {
        view.overlap = {};
    }
    constexpr qsizetype roomForGap = 20;
    if (screen.allNew && m_game.piety.rows.size() >= limits::events - roomForGap) {
        m_game.piety.interrupt(); // the game goes on, and no more of it can be kept
        throw InputError(
            QCoreApplication::translate("Ledger", "A ledger holds at most %1 events.").arg(limits::events));
    }
    if (screen.status.complete && std::exchange(m_followsBreak, false) && !m_game.reader.isBlank()) {
        m_game.piety.interrupt();
    }
    return continuity;
}

void GameReader::readPiety(const View& view)
{
    piety::Ledger& ledger = m_game.piety;
    if (!m_game.coversPrayer() || (m_game.knownVersion() == GameVersion::NetHack322 && ledger.rows.isEmpty())) {
        m_findings.godsNotCovered = m_findings.godsNotCovered || view.tellsOfGods();
        if (view.identity.alignment && ledger.rows.isEmpty()) {
            ledger.hero.alignment = *view.identity.alignment;
            ledger.hero.unknown.remove(Unknown::Alignment);
        }
        if (!view.isOldPage) {
            read::PackFollower(m_game.reader, view).followTo(view.sentences.size());
            seePack(m_game.reader, view);
        }
        return;
    }
    const read::LedgerNews news = writeLedger(ledger, m_game.reader, view, m_replayer);
    m_findings.rows += news.rows;
    m_findings.repeats += news.repeats;
    m_findings.usedLines += news.usedLines;
}

void GameReader::remember(const View& view, const std::optional<Welcome>& welcome)
{
    constexpr qsizetype openingLength = 12;
    const Frame& screen = view.screen;
    read::ReaderState& memory = m_game.reader;
    if ((!screen.allNew && screen.status.style == read::StatusLine::Style::None && m_findings.usedLines.isEmpty())
        || (memory.isBlank() && m_game.piety.isUntouched())) {
        return; // nothing in it shows a game under way
    }
    read::remember(memory.heard, view.sentences, view.overlap);
    if (welcome && view.sentences.size() > memory.opening.size()) {
        memory.opening = view.sentences.mid(0, openingLength);
    }
    memory.name = view.identity.name.size() > memory.name.size() ? view.identity.name : memory.name;
    if (!screen.allNew) {
        dropStrayText(memory.heard, view.sentences.size(), memory.name);
        dropStrayText(memory.opening, welcome ? openingLength : 0, memory.name);
    }
    if (screen.status.turn || screen.turn() > memory.turn) {
        memory.turn = screen.turn();
        memory.turnMayHaveEnded = !screen.status.turn;
    }
    memory.paused = screen.paused;
    memory.prompt = screen.question ? read::promptOf(*screen.question) : std::nullopt;
    if (screen.status.complete) {
        memory.level = screen.status.place;
        memory.optionalFields = screen.status.optionalFields;
        memory.altarsOnMap = screen.covered ? std::max(memory.altarsOnMap, screen.altarsOnMap) : screen.altarsOnMap;
    }
}

} // namespace yendor
