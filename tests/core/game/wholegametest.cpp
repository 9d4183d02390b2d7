#include "core/game/gameanalysis.h"
#include "core/game/gamereader.h"
#include "core/piety/model/incident.h"
#include "core/storage/gamejson.h"
#include "tests/core/game/plainplay.h"
#include "tests/support/testing.h"

#include <QTextStream>

namespace yendor {
namespace {

using test::PlainPlay;
using test::PlainTerminal;
using Deed = PlainPlay::Deed;

enum class Layout { Wide, Narrow, History, WideAndHistory };

std::optional<Deed> deedIn(const piety::Row& row)
{
    const auto has = [&](piety::Incident incident) {
        return std::ranges::any_of(row.seen, [&](const piety::Message& each) { return incidentOf(each) == incident; });
    };
    using enum piety::Incident;
    return std::holds_alternative<piety::Pray>(row.event)    ? std::optional(Deed::Prayer)
           : std::holds_alternative<piety::Offer>(row.event) ? Deed::Offering
           : std::holds_alternative<piety::Wish>(row.event)  ? Deed::Wish
           : has(BrokeMirror) || has(MirrorShattered)        ? Deed::Mirror
           : has(Murder) || has(CalledMurderer)              ? std::optional(Deed::Murder)
                                                             : std::nullopt;
}

/// A player who pastes now and then, but lets no event scroll away unseen.
class Paster
{
public:
    Paster(quint32 seed, Layout layout)
        : m_dice(seed), m_layout(layout), m_play(m_dice, seed % 3 != 0)
    {
    }

    /// Gives the first mistake of the almanac's, if it makes one.
    QString play(int actions)
    {
        catchUp(m_play.terminal, 0);
        for (int action = 0; action < actions && m_mistake.isEmpty(); ++action) {
            const PlainTerminal before = m_play.terminal;
            const bool matters = m_play.act();
            if (m_unseen && m_layout == Layout::Wide && m_play.terminal.firstOnScreen() > *m_unseen) {
                catchUp(before, *m_unseen);
            }
            m_unseen = matters && !m_unseen ? before.log.size() : m_unseen;
            if ((matters && m_layout == Layout::Narrow) || m_dice.bounded(2) == 0) {
                catchUp(m_play.terminal, m_unseen.value_or(before.log.size()));
                m_mistake = mistakeInCounts() + mistakeInRanges() + mistakeInVerdict();
            }
        }
        return m_mistake;
    }

    /// All that was pasted, and the game that came of it.
    [[nodiscard]] QString report() const
    {
        return m_pastes.join("=====\n") + QString::fromUtf8(gameText(m_analysis.game()));
    }

    int safeVerdicts = 0;

private:
    void paste(const QString& text)
    {
        for (int times = m_dice.bounded(5) == 0 ? 2 : 1; times > 0; --times) {
            const bool reopened = m_dice.bounded(12) == 0;
            GameReader reader(reopened ? readGame(parseGameText(gameText(m_analysis.game()))) : m_analysis.game(),
                              m_analysis.replayer());
            reader.readText(text);
            m_analysis.follow(reader.game());
            m_pastes << text;
        }
    }

    void catchUp(const PlainTerminal& terminal, qsizetype from)
    {
        m_unseen.reset();
        const bool mixes = m_layout == Layout::WideAndHistory;
        if (m_layout == Layout::Narrow) {
            for (const QString& screen : terminal.narrowScreens(from)) {
                paste(screen);
            }
            return;
        }
        const bool pages =
            m_layout == Layout::History || terminal.firstOnScreen() > from || (mixes && m_dice.bounded(3) == 0);
        if (pages) {
            const qsizetype lastPage = std::max<qsizetype>(0, terminal.log.size() - PlainTerminal::pageLines);
            for (qsizetype top = from; top < lastPage; top += PlainTerminal::pageLines - m_dice.bounded(10)) {
                paste(terminal.historyPage(top));
            }
            paste(terminal.historyPage(lastPage));
        }
        if (!pages || (mixes && m_dice.bounded(2) == 0)) {
            paste(terminal.wideScreen());
        }
    }

    /// A doubtful row may or may not be an event of its own.
    [[nodiscard]] QString mistakeInCounts() const
    {
        QMap<Deed, Range> counted;
        for (const piety::Row& row : m_analysis.game().piety.rows) {
            if (const auto deed = deedIn(row)) {
                counted[*deed] = counted.value(*deed, Range::exactly(0)) + Range{row.doubtful ? 0 : 1, 1};
            }
        }
        for (const Deed deed : {Deed::Prayer, Deed::Offering, Deed::Wish, Deed::Mirror, Deed::Murder}) {
            if (const Range count = counted.value(deed, Range::exactly(0)); !count.contains(m_play.done.value(deed))) {
                return QString("deed %1 is counted %2 times, not %3; ")
                    .arg(static_cast<int>(deed))
                    .arg(count.least)
                    .arg(m_play.done.value(deed));
            }
        }
        return {};
    }

    [[nodiscard]] QString mistakeInRanges() const
    {
        if (std::ranges::any_of(m_analysis.piety().results, [](const auto& row) { return row.conflict.has_value(); })) {
            return "a conflict; ";
        }
        // A history does not show the present turn.
        const piety::PlainGame& truth = m_play.game;
        const piety::State hero = m_analysis.piety().tracker.knowledgeOn(truth.turn).summary();
        const std::initializer_list<std::tuple<const char*, Range, int>> checks{
            {"piety", hero.piety, truth.piety},    {"luck", hero.luck, truth.luck},
            {"record", hero.record, truth.record}, {"timeout", hero.timeout.bounds(), truth.timeout},
            {"gifts", hero.gifts, truth.gifts},    {"turn", hero.turn, truth.turn}};
        for (const auto& [name, range, value] : checks) {
            if (!range.contains(value)) {
                return QString("%1 is %2, not %3 to %4; ").arg(name).arg(value).arg(range.least).arg(range.most);
            }
        }
        return {};
    }

    /// Only the timeout is a matter of odds, so it alone may fail a prayer that was called safe.
    [[nodiscard]] QString mistakeInVerdict()
    {
        const piety::Chance chance = piety::safeChanceNow(m_analysis.piety().now, m_analysis.game().piety.trouble);
        piety::PlainGame rested = m_play.game;
        rested.timeout = 0;
        safeVerdicts += chance.least >= piety::fairlySafe ? 1 : 0;
        const bool canPray = m_play.game.canPray(m_play.trouble);
        if ((chance.isCertain() && !canPray) || (chance.least > 0 && !rested.canPray(0))) {
            return "a prayer that fails is called safe";
        }
        const bool showsPresent = !m_pastes.last().contains(u"Previous messages");
        return showsPresent && canPray && !chance.isPossible() ? "a safe prayer is called hopeless" : "";
    }

    QRandomGenerator m_dice;
    Layout m_layout;
    PlainPlay m_play;
    GameAnalysis m_analysis;
    /// The first message of an event that has not been pasted.
    std::optional<qsizetype> m_unseen;
    QStringList m_pastes;
    QString m_mistake;
};

} // namespace

class WholeGameTest : public QObject
{
    Q_OBJECT

private slots:
    void pastesKeepToTheTruth_data()
    {
        QTest::addColumn<Layout>("layout");
        QTest::newRow("wide") << Layout::Wide;
        QTest::newRow("narrow") << Layout::Narrow;
        QTest::newRow("history") << Layout::History;
        QTest::newRow("mixed") << Layout::WideAndHistory;
    }

    /// YENDOR_SEEDS sets how many games are played in each layout.
    void pastesKeepToTheTruth()
    {
        QFETCH(const Layout, layout);
        constexpr int usualSeeds = 6;
        constexpr int actions = 30;
        const int seeds = std::max(usualSeeds, qEnvironmentVariableIntValue("YENDOR_SEEDS"));
        int safeVerdicts = 0;
        QStringList mistakes;
        for (int seed = 0; seed < seeds; ++seed) {
            Paster paster(static_cast<quint32>(seed), layout);
            const QString mistake = paster.play(actions);
            if (!mistake.isEmpty()) {
                mistakes << QString("Seed %1: %2").arg(seed).arg(mistake);
                QTextStream(stderr) << "##### " << mistakes.last() << '\n' << paster.report();
            }
            safeVerdicts += paster.safeVerdicts;
        }
        QVERIFY2(mistakes.isEmpty(), qPrintable(mistakes.join('\n')));
        QVERIFY2(safeVerdicts > 0, "A reader that knows nothing is never wrong.");
    }
};

YENDOR_TEST(WholeGameTest)

} // namespace yendor

#include "wholegametest.moc"
