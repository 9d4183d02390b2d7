#include "core/game/gamereader.h"

#include "core/common/inputerror.h"
#include "core/common/names.h"
#include "core/game/write/ledger/prompts.h"
#include "core/game/write/place/placewriter.h"
#include "core/game/write/writers.h"
#include "core/read/facts/factkind.h"
#include "core/read/paste/plaintext.h"
#include "core/read/paste/splitter.h"

namespace yendor {
namespace {

using read::Frame;
using read::Sentence;
using read::View;

read::Overlap overlapWith(const Game& game, const View& view)
{
    const read::ReaderState& state = game.reader;
    if (view.screen.allNew) {
        return {.joins = !state.heard.isEmpty()};
    }
    const bool asksOfGods = read::promptAmong(view.asked).has_value();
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

/// A log may run on from one game into the next.
bool opensLaterGame(const read::Fact& fact)
{
    return fact.index > 0 && fact.kind == read::FactKind::Welcome && fact.value != u"back";
}

} // namespace

GameReader::GameReader(Game game, piety::Replayer replayer, OtherGames others)
    : m_game(std::move(game)), m_replayer(std::move(replayer)), m_others(std::move(others))
{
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
    View view(screen, wordings.first, wordings.second);
    if (std::ranges::any_of(std::as_const(view.said), opensLaterGame)) {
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
    if (const auto welcome =
            std::ranges::find_if(view.sentences, [](const Sentence& each) { return holds(each.text, u", welcome "); });
        welcome != view.sentences.end()) {
        lines << welcome->text;
    }
    const QString name = lines.isEmpty() ? QString() : read::variantOf(lines).value_or(read::Variant()).name;
    if (!name.isEmpty() && !m_game.reader.isBlank()) {
        m_others.chooseFor(m_game, view, [](const Game&) { return Continuity::NewGame; });
        m_findings = {.newGame = true};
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
    const Continuity continuity = chooseGame(view);
    if (!view.screen.allNew) {
        m_findings.usedLines += view.usedLines();
    }
    if (continuity == Continuity::OldScreen) {
        m_findings.outdated = true;
        return;
    }
    view.isOldPage = continuity == Continuity::OldPage;
    view.date(m_game.reader.turn);
    m_game.version.narrow(view.proof.fitting, view.proof.likely);
    m_game.fitLedger();
    writeHero(m_game, view);
    view.versions = m_game.piety.hero.versions;
    view.role = view.identity.role ? view.identity.role : m_game.status.role;
    if (const Wordings settled = wordingsOf(m_game); settled != wordings) {
        view.findFacts(settled.first, settled.second);
    }
    read::writeFrame({m_game, view, m_findings, m_replayer}, m_answers);
}

Continuity GameReader::chooseGame(View& view)
{
    const Frame& screen = view.screen;

    const int changes = m_others.changes();
    const Continuity continuity = m_others.chooseFor(m_game, view, [&](const Game& game) {
        view.overlap = overlapWith(game, view);
        return continuityOf(game, view);
    });
    if (m_others.changes() != changes) {
        m_findings = {.newGame = continuity == Continuity::NewGame,
                      .variant = m_findings.variant,
                      .usedLines = m_findings.usedLines};
        m_followsBreak = screen.allNew;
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

} // namespace yendor
