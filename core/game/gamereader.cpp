#include "core/game/gamereader.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/game/continuity.h"
#include "core/game/straytext.h"
#include "core/game/write/amuletwriter.h"
#include "core/game/write/eventscanner.h"
#include "core/game/write/herowriter.h"
#include "core/game/write/ledgerwriter.h"
#include "core/game/write/packfollower.h"
#include "core/game/write/packwriter.h"
#include "core/game/write/placewriter.h"
#include "core/game/write/prompts.h"
#include "core/game/write/statuswriter.h"
#include "core/game/write/watchwriter.h"
#include "core/read/paste/plaintext.h"
#include "core/read/paste/splitter.h"

namespace yendor {
namespace {

using piety::Unknown;
using read::Frame;
using read::Sentence;
using read::View;
using read::Welcome;

read::Overlap overlapWith(const Game& game, const Frame& screen, const QList<Sentence>& sentences)
{
    if (screen.allNew) {
        return {.joins = !game.reader.heard.isEmpty()};
    }
    // A question that stands alone is the game's latest word, though the same was asked a moment ago.
    if (sentences.size() == 1 && screen.question && !screen.covered && read::promptOf(*screen.question)
        && !game.reader.prompt) {
        return {};
    }
    const auto turn = screen.turn();
    const auto elapsed = turn && game.reader.turn ? std::optional(*turn - *game.reader.turn) : std::nullopt;
    read::Overlap overlap =
        overlapOf(game.reader.heard, sentences, elapsed, [&](qsizetype index) { return isRitual(sentences, index); });
    const int last = lastTurnRead(game);
    if (!overlap.joins && screen.isStamped() && !(game.reader.isBlank() && game.piety.rows.isEmpty())) {
        // The stamps tell instead. A history that starts on the last turn read carries on from there.
        const bool carriesOn = !game.reader.heard.isEmpty() && sentences.first().turns.least >= last;
        overlap.fresh = carriesOn ? 0 : std::ranges::count_if(sentences, [&](const Sentence& each) {
            return each.turns.least <= last;
        });
        overlap.start = overlap.doubtful = overlap.fresh;
    }
    return overlap;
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
        for (const Frame& screen : read::splitScreens(lines)) {
            if (goesOn && !goesOn(static_cast<double>(screen.firstLine) / static_cast<double>(lines.size() + 1))) {
                return;
            }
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

void GameReader::read(const Frame& given)
{
    if (!given.outside.isEmpty() && given.sentences.isEmpty() && !given.status.complete && !m_game.reader.isBlank()) {
        noteAltarUnderCursor(m_game.reader, given);
        return; // a banner is the next game's, and anything else a shell's
    }
    Frame screen = given;
    if (screen.allNew) {
        for (const Sentence& sentence : screen.sentences) {
            screen.lines << sentence.text;
        }
        for (const read::ScreenLine& line : screen.attributes + screen.pieces) {
            if (line.text == u"Pick up what?" || line.text == u"Take out what?") {
                break; // its letters are not the pack's
            }
            screen.lines << line.text;
        }
    }
    const QList<Sentence>& sentences = screen.sentences;
    // A log may run on from one game into the next.
    qsizetype start = 0;
    for (qsizetype index = 1; index < sentences.size(); ++index) {
        if (const auto welcome = welcomeAt(sentences, index, screen); welcome && !welcome->back) {
            if (const QList<Sentence> before = sentences.sliced(start, index - start);
                tellsOfGods(before) || welcomeAt(before, 0, screen)) {
                const Sentence& last = before.last();
                const auto turn =
                    last.turns.isExact() ? std::optional(static_cast<int>(last.turns.least)) : std::nullopt;
                readPart({.allNew = screen.allNew, .lastStamp = turn}, before);
            }
            start = index;
        }
    }
    readPart(screen, sentences.sliced(start));
}

void GameReader::readPart(const Frame& screen, QList<Sentence> sentences)
{
    View view{screen, std::move(sentences)};
    view.identity = identityIn(screen, view.sentences);
    const auto greeting = view.sentences.isEmpty() ? std::nullopt : welcomeAt(view.sentences, 0, screen);
    const auto welcome = greeting && greeting->back ? std::nullopt : greeting;

    const QList<amulet::Mention> mentions = amulet::mentionsOn(screen, view.sentences);
    read::VersionProof proof = versionProofIn(screen, view.sentences);
    GameVersions byAmulets;
    for (const GameVersion version : versionsFitting(mentions)) {
        byAmulets.set(version);
    }
    proof.fitting = (proof.fitting & byAmulets).isEmpty() ? proof.fitting : proof.fitting & byAmulets;

    const Continuity continuity = chooseGame(view, greeting, proof.fitting);
    for (const QList<qsizetype>& lines : {screen.statusLines, view.identity.usedLines, proof.usedLines}) {
        for (const qsizetype line : lines) {
            m_findings.usedLines << line;
        }
    }
    if (continuity == Continuity::OldScreen) {
        m_findings.outdated = true;
        return;
    }
    view.isOldPage = continuity == Continuity::OldPage;
    const int from = m_game.reader.turn.value_or(1);
    view.span = {from, screen.turn() ? std::max(from, *screen.turn()) : Range::endless};
    dateSentences(view.sentences, 0, {1, view.span.most});
    for (qsizetype index = view.overlap.doubtful; index < view.sentences.size() && !screen.isStamped(); ++index) {
        view.sentences[index].turns = {};
    }
    dateSentences(view.sentences, view.overlap.doubtful, view.span);

    m_game.version.narrow(proof.fitting, proof.likely);
    m_game.fitLedger();
    writeHero(m_game, view, welcome);
    writeUnwatched(m_game, view, greeting && greeting->back);
    view.versions = m_game.piety.hero.versions;
    view.role = view.identity.role ? view.identity.role : m_game.status.role;
    const GameVersions wordings = view.isNetHack() ? netHackPrayerVersions : view.versions;
    view.said = factsIn(view.sentences, m_game.version.fitting(), wordings);
    view.shown = factsShownOn(screen, m_game.version.fitting(), wordings);
    const read::Inventory packBefore = m_game.reader.inventory;
    readPiety(view);
    if (!view.isOldPage) {
        Status status = statusIn(view);
        writeAmulets(m_game, m_findings, m_answers, view, mentions, packBefore, status);
        writeStatus(m_game, m_findings, view, status);
        remember(view, welcome);
    }
}

Continuity GameReader::chooseGame(View& view, const std::optional<Welcome>& greeting, GameVersions fitting)
{
    const Frame& screen = view.screen;
    const auto welcome = greeting && greeting->back ? std::nullopt : greeting;
    const int changes = m_others.changes();
    const Continuity continuity = m_others.chooseFor(m_game, view, greeting, fitting, [&](const Game& game) {
        view.overlap = overlapWith(game, screen, view.sentences);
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
        m_findings.godsNotCovered = m_findings.godsNotCovered || tellsOfGods(view.sentences);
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
    if ((!screen.allNew && m_findings.usedLines.isEmpty()) || (memory.isBlank() && m_game.piety.isUntouched())) {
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
        memory.altarsOnMap = screen.covered ? std::max(memory.altarsOnMap, screen.altarsOnMap) : screen.altarsOnMap;
    }
}

} // namespace yendor
