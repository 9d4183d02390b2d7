#include "core/game/gamereader.h"

#include "core/common/inputerror.h"
#include "core/common/memo.h"
#include "core/game/continuity.h"
#include "core/game/updatehero.h"
#include "core/game/write/eventscanner.h"
#include "core/read/facts/notices.h"
#include "core/game/write/whereabouts.h"
#include "core/read/paste/plaintext.h"
#include "core/game/write/prompts.h"

namespace yendor {
namespace {

using piety::Unknown;
using read::Frame;
using read::Sentence;
using read::View;
using read::Welcome;

bool tellsOfGods(const QList<Sentence>& sentences)
{
    for (qsizetype index = 0; index < sentences.size(); ++index) {
        const auto match = piety::matchMessage(textFrom(sentences, index), prayerVersions);
        if (match && match->message.kind <= piety::MessageKind::Band) {
            return true;
        }
    }
    return false;
}

read::Overlap overlapWith(const Game& game, const Frame& screen, const QList<Sentence>& sentences)
{
    if (screen.allNew) {
        return {.joins = !game.reader.heard.isEmpty()};
    }
    // A question that stands alone is the game's latest word, though the same was asked a moment ago.
    if (sentences.size() == 1 && sentences.first().cut && !screen.covered && read::promptOf(sentences.first().text)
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

std::optional<staff::Encumbrance> encumbranceOn(const read::StatusLine& status)
{
    if (!status.complete) {
        return std::nullopt;
    }
    return status.hasWord({u"Stressed", u"Strained", u"Overtaxed", u"Overloaded"}) ? staff::Encumbrance::Stressed
           : status.hasWord({u"Burdened"})                                         ? staff::Encumbrance::Burdened
                                                                                   : staff::Encumbrance::Unencumbered;
}

Status statusIn(const View& view)
{
    const read::StatusLine& line = view.screen.status;
    return {.role = view.identity.role,
            .turn = view.screen.turn(),
            .level = isPolymorphed(line) ? std::nullopt : line.level,
            .hp = line.hp,
            .maxHp = line.maxHp,
            .energy = line.energy,
            .maxEnergy = line.maxEnergy,
            .gold = line.gold,
            .intelligence = line.intelligence,
            .wisdom = line.wisdom,
            .charisma = line.charisma,
            .encumbrance = encumbranceOn(line)};
}

std::optional<read::Prompt> promptOn(const View& view)
{
    QList<read::ScreenLine> lines = view.screen.pieces;
    if (!view.sentences.isEmpty() && view.sentences.last().cut) {
        lines << read::ScreenLine{view.sentences.last().text};
    }
    for (const read::ScreenLine& line : std::as_const(lines)) {
        const auto prompt = read::promptOf(line.text);
        if (prompt && (line.text.endsWith(u')') || line.text.endsWith(u']'))) {
            return prompt;
        }
    }
    return std::nullopt;
}

} // namespace

GameReader::GameReader(Game game, piety::Replayer replayer)
    : m_game(std::move(game)), m_replayer(std::move(replayer))
{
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
    constexpr qsizetype mostSetAside = 4;
    m_findings.mentions.clear();
    m_findings.mergeResults.clear();
    m_findings.hiddenAppearances.clear();
    m_findings.amuletFindings.clear();
    m_findings.doubts.clear();
    if (m_setAside.size() > mostSetAside) {
        m_setAside.remove(1, m_setAside.size() - mostSetAside);
    }
}

void GameReader::read(const Frame& screen)
{
    const QList<Sentence> sentences = sentencesOf(screen);
    // A log may run on from one game into the next.
    qsizetype start = 0;
    for (qsizetype index = 1; index < sentences.size(); ++index) {
        if (const auto welcome = welcomeAt(sentences, index, screen); welcome && !welcome->back) {
            if (const QList<Sentence> before = sentences.sliced(start, index - start);
                tellsOfGods(before) || welcomeAt(before, 0, screen)) {
                const Sentence& last = before.last();
                const auto turn =
                    last.turns.isExact() ? std::optional(static_cast<int>(last.turns.least)) : std::nullopt;
                readPart({.messages = {{last.text, last.lastLine, turn}}, .allNew = screen.allNew}, before);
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
    auto welcome = view.sentences.isEmpty() ? std::nullopt : welcomeAt(view.sentences, 0, screen);
    welcome = welcome && welcome->back ? std::nullopt : welcome;

    const QList<amulet::Mention> mentions = amulet::readMentions(screen.lines);
    read::VersionProof proof = versionProofIn(screen, view.sentences);
    GameVersions byAmulets;
    for (const GameVersion version : versionsFitting(mentions)) {
        byAmulets.set(version);
    }
    proof.fitting = (proof.fitting & byAmulets).isEmpty() ? proof.fitting : proof.fitting & byAmulets;

    view.overlap = overlapWith(m_game, screen, view.sentences);
    const Continuity continuity = continuityOf(m_game, view, welcome, proof.fitting);
    for (const QList<qsizetype>& lines : {screen.statusLines, view.identity.usedLines, proof.usedLines}) {
        for (const qsizetype line : lines) {
            m_findings.usedLines << line;
        }
    }
    if (continuity == Continuity::OldScreen) {
        m_findings.outdated = true;
        return;
    }
    if (continuity == Continuity::NewGame) {
        // A board and a staff that were typed for NetHack stay with it. Only the ledger is another game's.
        startNewGame(!welcome && !proof.fitting.has(GameVersion::FiqHack) && m_game.reader.isBlank()
                     && m_game.version != GameVersion::FiqHack);
        view.overlap = {};
    }
    view.isOldPage = continuity == Continuity::OldPage;
    const int from = m_game.reader.turn.value_or(1);
    view.span = {from, screen.turn() ? std::max(from, *screen.turn()) : Range::endless};
    dateSentences(view.sentences, 0, {1, view.span.most});
    for (qsizetype index = view.overlap.doubtful; index < view.sentences.size() && !screen.isStamped(); ++index) {
        view.sentences[index].turns = {};
    }
    dateSentences(view.sentences, view.overlap.doubtful, view.span);

    learnVersion(proof);
    m_game.fitLedger();
    meetHero(view, welcome);
    m_game.fitLedger();
    view.versions = m_game.piety.hero.versions;
    readPiety(view);
    if (!view.isOldPage) {
        Status status = statusIn(view);
        readAmulets(view, mentions, status);
        readStatus(view, status);
        remember(view, welcome);
    }
}

void GameReader::startNewGame(bool onlyLedger)
{
    m_setAside << m_game;
    Game next{.version = m_game.version, .rules = m_game.rules, .versionChosen = m_game.versionChosen};
    if (onlyLedger) {
        next.amulets = m_game.amulets;
        next.staff = m_game.staff;
    }
    m_game = next;
    m_findings = {.newGame = true, .variant = m_findings.variant, .usedLines = m_findings.usedLines};
}

void GameReader::learnVersion(const read::VersionProof& proof)
{
    const GameVersions both = m_game.fitting & proof.fitting;
    m_game.fitting = both.isEmpty() ? proof.fitting : both;
    const GameVersions likely =
        (m_game.fitting & proof.likely).isEmpty() ? m_game.fitting : m_game.fitting & proof.likely;
    if (!likely.has(m_game.version)) {
        m_game.version = likely.has(GameVersion::NetHack367) ? GameVersion::NetHack367 : likely.values().first();
        m_game.versionChosen = false;
    }
    m_game.versionChosen = m_game.versionChosen || (likely != m_game.fitting && likely.only());
    if (m_game.knownVersion() == GameVersion::FiqHack) {
        m_game.piety.hero.unknown.remove(Unknown::Variant);
    }
}

void GameReader::meetHero(const View& view, const std::optional<Welcome>& welcome)
{
    piety::Ledger& ledger = m_game.piety;
    piety::Hero& hero = ledger.hero;
    const Frame& screen = view.screen;
    const bool startsLate = welcome && view.sentences.first().turns.least > 1;
    const bool showsGame = welcome || screen.turn() || screen.status.style != read::StatusLine::Style::None
                           || !screen.attributes.isEmpty() || tellsOfGods(view.sentences);
    if (m_game.reader.isBlank() && showsGame && ledger.rows.isEmpty()) {
        const piety::Hero fresh;
        hero.unknown.set(Unknown::Pantheon, hero.role == fresh.role || hero.role == piety::Role::Priest);
        hero.unknown.set(Unknown::Race, hero.race == fresh.race);
        hero.unknown.set(Unknown::Alignment, true);
        hero.unknown.set(Unknown::Variant, !m_game.knownVersion() && ledger.isUntouched());
    } else if (m_game.reader.isBlank() && view.identity.alignment) {
        hero.unknown.set(Unknown::Alignment);
    }
    if ((welcome && !startsLate && !ledger.seenFromStart && (ledger.isUntouched() || hero.unknown.has(Unknown::Turn)))
        || (screen.status.turn == 1 && ledger.isUntouched())) {
        hero.startGame();
        ledger.seenFromStart = true;
    } else if ((startsLate && ledger.seenFromStart) || (showsGame && ledger.isUntouched())) {
        hero.joinMidGame();
        ledger.seenFromStart = false;
    }
    nameHero(ledger, view.identity);
    constexpr int firstCrowning = 2000; // NetHack's record cannot reach 20 before this turn
    if (hero.playsNetHack() && screen.turn().value_or(firstCrowning) < firstCrowning) {
        hero.unknown.remove(Unknown::Crown);
    }

    // The lines of the date may be on the screen after the welcome's.
    const bool isSequel = ledger.rows.isEmpty() && m_game.reader.paused && screen.turn() == 1;
    const auto date = welcome    ? welcome
                      : isSequel ? std::optional(dateLinesAt(view.sentences, 0, screen))
                                 : std::nullopt;
    if (date && date->restingLuck && (welcome || date->end > 0) && hero.unknown.has(Unknown::Date)) {
        hero.restingLuck = *date->restingLuck;
        hero.luck = hero.luck ? date->restingLuck : std::nullopt;
        hero.unknown.remove(Unknown::Date);
    }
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
        return;
    }
    const read::LedgerNews news = writeLedger(ledger, m_game.reader, view, m_replayer);
    m_findings.rows += news.rows;
    m_findings.repeats += news.repeats;
    m_findings.usedLines += news.usedLines;
}

void GameReader::readAmulets(const View& view, const QList<amulet::Mention>& mentions, Status& status)
{
    const Frame& screen = view.screen;
    const QList<Sentence> news = view.sentences.sliced(view.overlap.fresh);
    amulet::Sighting sighting{
        .paused = screen.paused,
        .listed = mentions,
        .strangling = screen.status.complete
                          ? std::optional(screen.status.hasWord({u"Strngl", u"Stngl", u"Str", u"Breath"}))
                          : std::nullopt,
        .armourClass = screen.status.armourClass,
        .priest = (status.role ? status.role : m_game.status.role) == piety::Role::Priest,
        .turn = screen.turn(),
        .polymorphed = isPolymorphed(screen.status),
        .wholePack = inventoryIn(screen).whole,
    };
    std::ranges::transform(news, std::back_inserter(sighting.messages), &Sentence::text);

    QList<amulet::HiddenAppearance> hiddenAppearances = hiddenAppearancesIn(mentions, m_game.amulets);
    for (amulet::HiddenAppearance& hiddenAppearance : hiddenAppearances) {
        for (const amulet::HiddenAppearance& answered : std::as_const(m_answers)) {
            hiddenAppearance.answer =
                answered.label == hiddenAppearance.label && answered.kind == hiddenAppearance.kind ? answered.answer : hiddenAppearance.answer;
        }
    }
    const bool wasStrangling = m_game.status.strangling.value_or(false);
    const amulet::WatchResult result = watch(m_game.amulets, sighting, hiddenAppearances, wasStrangling, m_game.knownVersion());
    if (result.mergeResults.contains(amulet::MergeResult::BoardFull)) {
        throw InputError(QCoreApplication::translate("GameReader", "The board holds at most %1 amulets.")
                             .arg(amulet::Board::mostAmulets));
    }
    m_game.amulets = result.board;
    if (result.strangling != wasStrangling) {
        status.strangling = result.strangling;
    }
    m_findings.mentions += mentions;
    m_findings.mergeResults += result.mergeResults;
    m_findings.hiddenAppearances += hiddenAppearances;
    m_findings.amuletFindings += result.learned;
    m_findings.doubts += result.doubts;
    for (const qsizetype index : result.usedMessages) {
        m_findings.usedLines << news[index].firstLine << news[index].lastLine;
    }
    for (const amulet::Mention& mention : mentions) {
        m_findings.usedLines << screen.firstLine + mention.firstLine << screen.firstLine + mention.lastLine;
    }
}

void GameReader::readStatus(const View& view, Status status)
{
    const Frame& screen = view.screen;
    piety::Ledger& ledger = m_game.piety;
    if (!screen.status.turn && status.turn < m_game.reader.turn) {
        status.turn.reset(); // a history's last stamp is not the present
    }
    if (!status.level && ledger.statedLevel() && ledger.statedLevel() != m_game.status.level
        && !m_findings.rows.isEmpty()) {
        status.level = ledger.statedLevel();
    }
    if (!screen.status.rank.isEmpty()) { // a polymorphed hero's is the form
        ledger.undead = remembered(screen.status.rank, [](const QString& rank) {
            const auto form = piety::corpseNamed(rank, prayerVersions);
            return form && form->species->undead;
        });
    }
    updateHero(m_game, status);
    m_findings.status.update(status);

    // A trouble that is out of sight may have passed, and counting on it would make a prayer look safer.
    if (screen.status.hp || view.span.most > view.span.least) {
        ledger.trouble =
            m_game.status.strangling == true ? piety::Trouble::Major : troubleOn(screen.status, view.versions);
    }
}

void GameReader::remember(const View& view, const std::optional<Welcome>& welcome)
{
    constexpr qsizetype openingLength = 12;
    const Frame& screen = view.screen;
    read::ReaderState& memory = m_game.reader;
    if (m_findings.usedLines.isEmpty() || (memory.isBlank() && m_game.piety.isUntouched())) {
        return; // nothing in it shows a game under way
    }
    read::remember(memory.heard, view.sentences, view.overlap);
    if (welcome && view.sentences.size() > memory.opening.size()) {
        memory.opening = view.sentences.mid(0, openingLength);
    }
    memory.name = view.identity.name.size() > memory.name.size() ? view.identity.name : memory.name;
    if (screen.status.turn || screen.turn() > memory.turn) {
        memory.turn = screen.turn();
        memory.turnMayHaveEnded = !screen.status.turn;
    }
    memory.paused = screen.paused;
    memory.prompt = promptOn(view);
    if (screen.status.complete) {
        memory.level = screen.status.place;
        memory.altarsOnMap = screen.covered ? std::max(memory.altarsOnMap, screen.altarsOnMap) : screen.altarsOnMap;
    }
}

} // namespace yendor
