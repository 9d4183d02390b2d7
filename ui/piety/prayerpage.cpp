#include "ui/piety/prayerpage.h"
#include "ui_prayerpage.h"

#include "core/game/updatehero.h"
#include "core/piety/rules/prayer.h"
#include "core/words/nowsummary.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/prayeradvice.h"
#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {
namespace {

ChartData waitingChart(const Knowledge& now, qint64 untilVerySafe)
{
    constexpr qint64 shortestSpan = 400;
    constexpr qint64 samples = 60;
    const qint64 span = std::max(shortestSpan, untilVerySafe * 11 / 10);
    ChartData chart{
        .x = {Text::tr("Turns waited")},
        .y = {.title = Text::tr("Safe, at least"), .format = ChartAxis::Format::Percent, .least = 0, .most = 1},
        .horizontalLines = {{fairlySafe, "95%"}},
    };
    const qint64 step = (span + samples - 1) / samples;
    for (const Trouble trouble : valuesOf<Trouble>()) {
        ChartSeries series{troubleName(trouble)};
        for (qint64 turns = 0; turns <= span; turns += step) {
            series.points.emplaceBack(static_cast<double>(turns), safeChanceAfter(now, turns, trouble).least);
        }
        chart.series << series;
    }
    return chart;
}

QList<Bar> troubleBars(const PrayerVerdict& verdict, Trouble felt)
{
    QList<Bar> bars;
    for (const TroubleOdds& odds : verdict.byTrouble) {
        const Advice words = oddsAdvice(odds, verdict);
        bars << Bar{troubleName(odds.trouble), odds.safe.least, odds.safe.most,      words.headline,
                    words.details.value(0),    words.tone,      odds.trouble == felt};
    }
    return bars;
}

} // namespace

PrayerPage::PrayerPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyPrayerPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->source);
    for (const TimeoutCause occasion : valuesOf<TimeoutCause>()) {
        m_ui->source->addItem(occasionName(occasion));
    }
    m_ui->trouble->addItems({troubleName(Trouble::None), tr("Minor: Hungry, blind…"), tr("Major: Weak, low HP…")});
    connectTurn(m_ui->turn);
    connectPlace(m_ui->place);

    connect(m_ui->source, &QComboBox::currentIndexChanged, this, &PrayerPage::recall);
    connect(m_ui->turnsAgo, &QSpinBox::valueChanged, this, &PrayerPage::recall);
    connect(m_ui->trouble, &QComboBox::currentIndexChanged, this, [this] {
        editLedger(tr("change the trouble"),
                   [this](Ledger& edited) { edited.trouble = chosenIn<Trouble>(m_ui->trouble); });
    });
    connect(m_ui->maxHitPoints, &QSpinBox::valueChanged, this, [this] {
        edit(
            tr("set the maximum HP"),
            [this](Game& edited) { updateHero(edited, {.maxHp = knownValue(m_ui->maxHitPoints)}); }, "maxHp");
    });
    connect(m_ui->plain, &QPushButton::clicked, this, [this] {
        const Row row{heroNow().rowTurn(), Notice{}, {{MessageKind::Untitled}, {MessageKind::Demigod}}};
        editLedger(tr("rule out a crown"), [&](Ledger& edited) { edited.append(row); });
    });
}

PrayerPage::~PrayerPage() = default;

void PrayerPage::refresh()
{
    const PrayerVerdict verdict = analysis().prayer();
    showTitle(m_ui->title, tr("Can I pray?"));
    showQuestions(verdict.hero);
    m_ui->answer->setAnswer(prayerAdvice(verdict));
    m_ui->plain->setVisible(verdict.doubt == Doubt::Crown);
    m_ui->troubles->setBars(troubleBars(verdict, ledger().trouble));
    m_ui->troubles->setHidden(verdict.byTrouble.isEmpty() || !verdict.outlook.place.isPossible());
    m_ui->conditions->setChips(conditionsAdvice(verdict, true));
    m_ui->assumes->setTextOrHide(assumptionsOf(verdict).join(u' '));
    m_ui->outcome->setText(outcomeText(verdict));
    m_ui->outcomeCard->setHidden(m_ui->outcome->text().isEmpty());

    const qint64 wait = verdict.waitVerySafe.value_or(0);
    m_ui->chartCard->setVisible(wait > 0);
    m_ui->chart->setData(wait > 0 ? waitingChart(analysis().piety(Rules::Game).now, wait) : ChartData());
    m_ui->guide->setLines(troubleGuide(game().status.maxHp, verdict.hero));
    m_ui->working->setLines(verdict.conditions.isEmpty() ? QStringList() : prayerWorking(verdict, rules()));
}

void PrayerPage::recall()
{
    const int source = m_ui->source->currentIndex();
    const Since since{static_cast<TimeoutCause>(std::max(0, source - 1)), m_ui->turnsAgo->value()};
    editLedger(
        tr("say when you last prayed"),
        [&](Ledger& edited) { edited.recall(source > 0 ? std::optional(since) : std::nullopt); }, "piety.recalled");
}

void PrayerPage::showQuestions(const State& hero)
{
    const auto recalled = ledger().lastRoll();
    choose(m_ui->source, recalled ? 1 + static_cast<int>(recalled->occasion) : 0);
    m_ui->turnsAgo->setEnabled(recalled.has_value());
    m_ui->turnsAgo->setValue(recalled ? recalled->turns : 0);
    showTurn(m_ui->turn);
    choose(m_ui->trouble, ledger().trouble);
    showPlace(m_ui->place);
    const std::optional<int> maxHp = game().status.maxHp;
    if (maxHp || !m_ui->maxHitPoints->hasFocus()) {
        setKnownValue(m_ui->maxHitPoints, maxHp);
    }
    m_ui->lowHitPoints->setTextOrHide(
        maxHp ? tr("Major trouble starts at %1 HP.")
                    .arg(lowHitPoints(*maxHp, static_cast<int>(hero.level.most), ledger().hero.versions))
              : QString());
}

} // namespace yendor::ui::pietypage
