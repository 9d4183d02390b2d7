#include "core/words/nowsummary.h"

#include "core/amulet/entries.h"
#include "core/piety/model/standing.h"
#include "core/words/amulet/identifyadvice.h"
#include "core/words/format.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/prayeradvice.h"

namespace yendor::now {
namespace {

/// From the status line's "Dlvl:6" or "Mines:3".
QString levelName(const QString& place)
{
    const QString branch = place.section(u':', 0, 0);
    const QString depth = place.section(u':', 1);
    return depth.isEmpty()     ? place
           : branch == u"Dlvl" ? Text::tr("Dungeon level %1").arg(depth)
                               : Text::tr("%1, level %2").arg(branch, depth);
}

Line amuletLine(qsizetype index, const amulet::Board& board, const amulet::Deductions& deductions)
{
    using namespace amulet;
    const Specimen& specimen = board.amulets[index];
    Line line{.lead = specimen.letter.isNull() ? QString() : QString(specimen.letter),
              .title = format::capitalised(amulet::words::lookName(specimen.look)),
              .detail = specimen.status() == Buc::Unknown
                            ? Text::tr("Not tested")
                            : format::capitalised(amulet::words::statusName(specimen.status())),
              .link = {amulet::words::pages::identify, QString::number(index)}};
    const auto verdict = verdictOn(index, board, deductions);
    if (!verdict) {
        line.outcome = Text::tr("No odds");
        line.tone = Tone::Warning;
        return line;
    }
    line.outcome = amulet::words::riskAdvice(*verdict).headline;
    line.tone = amulet::words::toneOf(verdict->stance);
    const QList<Kind> ranked = verdict->odds.ranked();
    if (ranked.size() == 1) {
        line.title = amulet::words::listName(ranked.first());
    } else if (const double strangles = verdict->outcomes.strangled + verdict->outcomes.scare; strangles > 0) {
        line.detail += Text::tr(". %1 strangulation").arg(format::percent(strangles, 0));
    } else if (!ranked.isEmpty()) {
        line.detail +=
            Text::tr(". %1 %2").arg(format::percent(verdict->odds[ranked.first()], 0), shortName(ranked.first()));
    }
    return line;
}

} // namespace

QString heroTitle(const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    const auto god = analysis.god();
    QString kind = game.status.role ? format::capitalised(keyOf(*game.status.role)) : QString();
    if (god && god->alignment) {
        kind = Text::tr("%1 %2 of %3")
                   .arg(keyOf(*god->alignment),
                        format::capitalised(keyOf(game.status.role.value_or(game.piety.hero.role))), god->name());
    }
    QStringList parts{game.reader.name, kind};
    parts.removeAll(QString());
    return parts.isEmpty() ? Text::tr("Your game") : format::capitalised(parts.join(", "));
}

QStringList heroFacts(const GameAnalysis& analysis)
{
    const Status& status = analysis.game().status;
    const piety::State hero = analysis.hero();
    const bool told = analysis.god().has_value();
    QStringList facts;
    if (status.level || (told && hero.level.isExact())) {
        facts << Text::tr("Level %1").arg(status.level.value_or(hero.level.least));
    }
    if (status.hp && status.maxHp) {
        facts << Text::tr("HP %1 of %2").arg(format::number(*status.hp), format::number(*status.maxHp));
    }
    if (status.turn || (told && hero.turn.isExact())) {
        facts << Text::tr("Turn %1").arg(format::number(status.turn.value_or(hero.turn.least)));
    }
    if (const piety::Place place = analysis.prayer().place; place.unnamed) {
        facts << (place.mayHaveLeft ? Text::tr("Perhaps on an altar") : Text::tr("On an altar"));
    } else if (told && place.altar != piety::Altar::None) {
        piety::State there = hero;
        there.place = place.stayed();
        facts << (place.mayHaveLeft ? Text::tr("Perhaps on %1's altar") : Text::tr("On %1's altar"))
                     .arg(there.localGod().name());
    } else if (place.gehennom) {
        facts << Text::tr("In Gehennom");
    }
    return facts;
}

bool hasTimeToWait(const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    const bool inDanger = !game.troubles.major.isEmpty() && game.troubles.major.firstKey() <= MajorTrouble::Wounds;
    return game.piety.trouble != piety::Trouble::Major || !(inDanger || game.status.strangling == true);
}

Advice prayerAnswer(const GameAnalysis& analysis)
{
    const piety::PrayerVerdict& verdict = analysis.prayer();
    Advice advice = piety::words::prayerAdvice(verdict);
    const bool asksNothing = verdict.safety != piety::Safety::Unknown || verdict.doubt == piety::Doubt::None
                             || verdict.doubt >= piety::Doubt::Standing;
    if (verdict.safety != piety::Safety::Safe && asksNothing && verdict.waitFairlySafe > 0
        && !hasTimeToWait(analysis)) {
        advice.details = QStringList{Text::tr("There is no time to wait.")};
    }
    return advice;
}

QString timeHint(const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    return game.bookmark.bytes > 0 && game.status.hp && !game.status.turn
                   && analysis.prayer().doubt != piety::Doubt::Turn
               ? Text::tr("To show turns, press [O] in the game, select time, and press [Enter].")
               : QString();
}

std::optional<GiftSummary> nextGift(const GameAnalysis& analysis)
{
    if (!analysis.game().coversPrayer() || (!analysis.god() && analysis.game().piety.isUntouched())) {
        return std::nullopt;
    }
    if (analysis.game().piety.hero.traits().giftsByChance) {
        const Advice advice = piety::words::nextGiftAdvice(analysis.piety(Rules::Game).now);
        return GiftSummary{{advice.tone, advice.headline, advice.details.mid(0, 1)}};
    }
    const piety::GiftVerdict verdict = analysis.gift();
    GiftSummary gift{piety::words::giftAdvice(verdict, analysis.game().rules)};
    if (verdict.status != piety::GiftVerdict::Status::PietyUnknown) {
        gift.piety = verdict.hero.piety;
        if (verdict.threshold.isExact()) {
            gift.thresholds.append(
                {verdict.threshold.least, Text::tr("Gift %1").arg(format::number(verdict.threshold.least))});
        }
        if (!verdict.hero.crowned) {
            gift.thresholds.append({piety::crownPiety, Text::tr("Crown %1").arg(format::number(piety::crownPiety))});
        }
    }
    return gift;
}

QList<Line> amuletLines(const Game& game, qsizetype most)
{
    const amulet::Board& board = game.amulets;
    if (board.amulets.isEmpty()) {
        return {};
    }
    const amulet::Deductions deductions = amulet::deduceBothWays(board, {game.version, game.rules});
    QList<Line> lines;
    for (const bool carried : {true, false}) {
        for (qsizetype index = 0; index < board.amulets.size() && lines.size() < most; ++index) {
            const amulet::Specimen& specimen = board.amulets[index];
            if (specimen.isInPack() == carried && specimen.place != amulet::Place::Gone) {
                lines << amuletLine(index, board, deductions);
            }
        }
    }
    return lines;
}

QList<Line> altarLines(const GameAnalysis& analysis, qsizetype most)
{
    const auto god = analysis.god();
    piety::State there = analysis.hero();
    QList<Line> lines;
    for (const read::KnownAltars::Entry& altar : analysis.game().reader.altars.entries()) {
        there.place = altar.place;
        const bool named = !altar.place.unnamed;
        const bool isOwn = named && god && there.localGod() == *god;
        lines.prepend({.title = !named ? Text::tr("Not looked at")
                                : god  ? Text::tr("%1's").arg(there.localGod().name())
                                       : format::capitalised(keyOf(altar.place.altar)),
                       .detail = altar.place.temple ? Text::tr("%1, in a temple").arg(levelName(altar.level))
                                                    : levelName(altar.level),
                       .outcome = isOwn ? Text::tr("Your god") : QString(),
                       .tone = isOwn ? Tone::Good : Tone::Neutral});
    }
    std::ranges::stable_partition(lines, [](const Line& line) { return line.tone == Tone::Good; });
    const auto readAlike = [](const Line& a, const Line& b) { return a.title == b.title && a.detail == b.detail; };
    lines.erase(std::ranges::unique(lines, readAlike).begin(), lines.end());
    return lines.mid(0, most);
}

} // namespace yendor::now
