#include "ui/piety/prayerpage.h"
#include "ui_prayerpage.h"

#include "core/piety/prayer.h"
#include "core/words/piety/prayeradvice.h"
#include "ui/piety/fields.h"
#include "ui/piety/scope.h"

#include <QHeaderView>

namespace yendor::ui::pietypage {
namespace {

Cell conditionCell(Condition condition)
{
    return condition == Condition::Met      ? Cell{.text = Text::tr("met"), .tone = Tone::Good}
           : condition == Condition::Failed ? Cell{.text = Text::tr("failed"), .tone = Tone::Danger}
                                            : Cell{.text = Text::tr("unknown"), .tone = Tone::Warning};
}

Cell conditionCell(Chance chance)
{
    if (chance.isCertain() || !chance.isPossible()) {
        return conditionCell(chance.isCertain() ? Condition::Met : Condition::Failed);
    }
    return {.text = chanceText(chance), .tone = Tone::Warning};
}

ChartData waitingChart(const Knowledge& now)
{
    constexpr qint64 shortestSpan = 400;
    constexpr qint64 samples = 120;
    const qint64 span = std::max(shortestSpan, turnsUntilSafe(now, 0.99, Trouble::None).value_or(0) * 11 / 10);
    ChartData chart{
        .x = {Text::tr("Turns waited")},
        .y = {.title = Text::tr("Safe, at least"), .format = ChartAxis::Format::Percent, .least = 0, .most = 1},
        .horizontalLines = {{0.95, "95%"}},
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

} // namespace

PrayerPage::PrayerPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyPrayerPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->source);
    for (const Occasion occasion : valuesOf<Occasion>()) {
        m_ui->source->addItem(occasionName(occasion));
    }
    for (const Trouble trouble : valuesOf<Trouble>()) {
        m_ui->trouble->addItem(troubleName(trouble));
    }
    m_ui->conditions->table().setColumns({{tr("Condition")}, {tr("State")}, {tr("Now")}});
    m_ui->troubles->table().setColumns({{tr("Trouble")},
                                        {tr("Safe now"), Qt::AlignRight},
                                        {tr("95% in"), Qt::AlignRight, tr("The wait until prayer is 95% safe")},
                                        {tr("99% in"), Qt::AlignRight, tr("The wait until prayer is 99% safe")}});
    m_ui->guide->setTitle(tr("What counts as trouble?"));
    m_ui->guide->setLines(troubleGuide());
    connectTurn(m_ui->turn);
    showLowHitPoints();

    connect(m_ui->source, &QComboBox::currentIndexChanged, this, &PrayerPage::recall);
    connect(m_ui->turnsAgo, &QSpinBox::valueChanged, this, &PrayerPage::recall);
    connect(m_ui->trouble, &QComboBox::currentIndexChanged, this, [this] {
        editLedger(tr("change the trouble"),
                   [this](Ledger& edited) { edited.trouble = chosenIn<Trouble>(m_ui->trouble); });
    });
    connect(m_ui->maxHitPoints, &QSpinBox::valueChanged, this, &PrayerPage::showLowHitPoints);
}

PrayerPage::~PrayerPage() = default;

void PrayerPage::refresh()
{
    const Replay replayed = derived().piety(Rules::Game);
    const auto& recalled = ledger().recalled;
    choose(m_ui->source, recalled ? 1 + static_cast<int>(recalled->occasion) : 0);
    m_ui->turnsAgo->setVisible(recalled.has_value());
    m_ui->turnsAgo->setValue(recalled ? recalled->turns : m_ui->turnsAgo->value());
    m_ui->turnLabel->setHidden(recalled.has_value());
    m_ui->turn->setHidden(recalled.has_value());
    showTurn(m_ui->turn, replayed);
    choose(m_ui->trouble, ledger().trouble);

    const Knowledge& now = replayed.now;
    const PrayerVerdict verdict = derived().prayer();
    const PrayerOutlook& outlook = verdict.outlook;
    m_ui->answer->setAnswer(prayerAdvice(verdict));
    showConditions(now, outlook);
    showTroubles(now);
    showOutcome(now, outlook);
    m_ui->chart->setData(waitingChart(now));
    m_ui->working->setLines(prayerWorking(verdict, rules()));
}

void PrayerPage::recall()
{
    const int source = m_ui->source->currentIndex();
    const Since since{static_cast<Occasion>(std::max(0, source - 1)), m_ui->turnsAgo->value()};
    editLedger(
        tr("say when you last prayed"),
        [&](Ledger& edited) { edited.recalled = source > 0 ? std::optional(since) : std::nullopt; }, "piety.recalled");
}

void PrayerPage::addCaveats(Advice& advice, const State& byLedger) const
{
    const auto doubt = [&](const QString& line) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details << line;
    };
    if (const auto& recalled = ledger().recalled) {
        if (!ledger().rows.isEmpty() && byLedger.rolledOn.least > byLedger.turn.least - recalled->turns) {
            doubt(tr("The ledger has a later event that set the timeout, on turn %1. Go by the ledger instead.")
                      .arg(format::number(byLedger.rolledOn.least)));
        }
        advice.details << (byLedger.crowned || byLedger.demigod
                               ? tr("This assumes no wish since.")
                               : tr("This assumes no wish since, no crown, and the Wizard of Yendor not yet killed."));
    } else if (ledger().assumesNoPrayer()) {
        doubt(tr("This is for a hero who has never prayed. If you have, say when under \"Go by\"."));
    } else if (!ledger().rows.isEmpty() && !ledger().rows.last().turn) {
        advice.details << tr("The ledger's last row has no turn, so no waiting is counted. Edit it to give one.");
    }
}

void PrayerPage::showConditions(const Knowledge& now, const PrayerOutlook& outlook)
{
    const State hero = now.summary();
    const qint64 tolerated = toleratedTimeout(outlook.trouble);
    m_ui->conditions->table().setRows({
        {{tolerated == 0 ? tr("Timeout 0") : tr("Timeout ≤ %1").arg(tolerated)},
         conditionCell(outlook.timeoutLowEnough),
         {format::range(hero.timeout.bounds())}},
        {{tr("Luck ≥ 0")}, conditionCell(outlook.luck), {format::range(hero.totalLuck())}},
        {{tr("Piety ≥ 0")}, conditionCell(outlook.piety), {format::range(hero.piety)}},
        {{tr("Record ≥ 0")}, conditionCell(outlook.record), {format::range(hero.record)}},
        {{.text = tr("Place"), .toolTip = tr("Not in Gehennom, and not on another god's altar")},
         conditionCell(outlook.place),
         {placeText(now)}},
    });
    const QTableView* table = m_ui->conditions;
    const int height =
        table->horizontalHeader()->sizeHint().height() + table->verticalHeader()->length() + 2 * table->frameWidth();
    m_ui->conditions->setFixedHeight(height);
    m_ui->troubles->setFixedHeight(height);
}

void PrayerPage::showTroubles(const Knowledge& now)
{
    QList<TableModel::Row> rows;
    for (const Trouble trouble : valuesOf<Trouble>()) {
        rows << TableModel::Row{{format::capitalised(keyOf(trouble))},
                                {chanceText(safeChanceAfter(now, 0, trouble))},
                                {waitText(now, 0.95, trouble)},
                                {waitText(now, 0.99, trouble)}};
        for (Cell& cell : rows.last()) {
            cell.bold = trouble == ledger().trouble;
        }
    }
    m_ui->troubles->table().setRows(rows);
}

void PrayerPage::showOutcome(const Knowledge& now, const PrayerOutlook& outlook)
{
    QStringList paragraphs;
    if (const QString success = successText(derived().prayer()); !success.isEmpty()) {
        paragraphs << tr("If it is safe:\n%1").arg(success);
    }
    if (const QString failure = failureText(derived().prayer()); !failure.isEmpty()) {
        paragraphs << tr("If it is not safe:\n%1").arg(failure);
    }
    const PrayerOutlook other = prayerOutlook(now, ledger().trouble, otherRules(rules()));
    if (chanceText(other.crowning) != chanceText(outlook.crowning)) {
        paragraphs << otherRulesLine(rules(), tr("the chance of crowning is %1").arg(chanceText(other.crowning)));
    }
    if (other.pietyIfTooSoon && other.pietyIfTooSoon->hasMost() && other.pietyIfTooSoon != outlook.pietyIfTooSoon) {
        paragraphs << otherRulesLine(
            rules(), tr("praying too soon takes piety to %1").arg(format::range(*other.pietyIfTooSoon)));
    }
    m_ui->outcome->setPlainText(paragraphs.join("\n\n"));
}

void PrayerPage::showLowHitPoints()
{
    m_ui->lowHitPoints->setText(
        tr("You are in major trouble at %1 HP or fewer.").arg(lowHitPoints(m_ui->maxHitPoints->value())));
}

} // namespace yendor::ui::pietypage
