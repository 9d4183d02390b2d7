#include "ui/amulet/climbpage.h"
#include "ui_climbpage.h"

#include "core/words/amulet/climbadvice.h"
#include "core/words/format.h"
#include "ui/amulet/choices.h"

namespace yendor::ui::amuletpage {
namespace {

QString alignmentTitle(Alignment alignment)
{
    return format::capitalised(keyOf(alignment));
}

TableModel::Row climbCells(const ClimbVerdict& verdict, const ForceOdds& force)
{
    const double mean = verdict.attempts.mean();
    TableModel::Row row{{alignmentTitle(verdict.climb.alignment)}, {format::decimal(mean), mean}};
    for (const double share : {0.5, 0.9, 0.99}) {
        row << Cell::number(verdict.attemptsAt(share));
    }
    for (const double chance : force.setback) {
        row << Cell::percent(chance, 2);
    }
    return row;
}

} // namespace

ClimbPage::ClimbPage(GameDocument& document, QWidget* parent)
    : AmuletPage(document, parent), m_ui(std::make_unique<Ui::AmuletClimbPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->alignment);
    offerChoices(m_ui->alignment, everyValue<Alignment>(), alignmentTitle, Alignment::Lawful);
    const auto within = [](const QString& title) {
        return Column{title, Qt::AlignRight, tr("%1 of climbs take no more attempts than this").arg(title)};
    };
    const auto setback = [](const QString& title) {
        return Column{title, Qt::AlignRight, tr("The chance of this on one attempt, where the force can act")};
    };
    m_ui->table->table().setColumns({{tr("Alignment")},
                                     {tr("Average"), Qt::AlignRight},
                                     within("50%"),
                                     within("90%"),
                                     within("99%"),
                                     setback(tr("Stay")),
                                     setback(tr("Down 1")),
                                     setback(tr("Down 2")),
                                     setback(tr("Down 3"))});

    for (const QComboBox* box : {m_ui->alignment, m_ui->view}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ClimbPage::refreshNow);
    }
    for (const QSpinBox* box : {m_ui->levels, m_ui->from, m_ui->setbacks, m_ui->lost}) {
        connect(box, &QSpinBox::valueChanged, this, &ClimbPage::refreshNow);
    }
    connect(m_ui->entry, &QPushButton::clicked, this, [this] { emit linkActivated(entryLink(Kind::Yendor)); });
}

ClimbPage::~ClimbPage() = default;

void ClimbPage::refresh()
{
    // The box starts at the hero's own alignment, and is then free for comparing.
    if (const auto god = document().analysis().god();
        god && std::exchange(m_heroAlignment, god->alignment) != god->alignment) {
        const QSignalBlocker quiet(m_ui->alignment);
        offerChoices(m_ui->alignment, everyValue<Alignment>(), alignmentTitle, god->alignment);
    }
    // A change of version keeps the choice's place in the span, so changing back restores it.
    if (const LevelSpan span = gehennomLevels(game().version); span.least != m_ui->levels->minimum()) {
        const int levels = m_ui->levels->value() - m_ui->levels->minimum() + span.least;
        m_ui->levels->setRange(span.least, span.most);
        m_ui->levels->setValue(levels);
    }
    m_ui->force->setText(forceText(game().version));
    const QList<QWidget*> fadingInputs{m_ui->setbacks, m_ui->setbacksLabel, m_ui->lost, m_ui->lostLabel};
    for (QWidget* input : fadingInputs) {
        input->setVisible(forceFades(game().version));
    }

    const Climb own = climb();
    QList<ClimbVerdict> all;
    QList<TableModel::Row> rows;
    qint64 longest = 0;
    for (const Alignment alignment : valuesOf<Alignment>()) {
        all << verdictOn(Climb{alignment, own.levels, own.from, alignment == own.alignment ? own.fading : 0},
                         ruleset());
        rows << climbCells(all.last(), forceOdds(ruleset(), alignment));
        rows.last().first().bold = alignment == own.alignment;
        longest = std::max(longest, all.last().attemptsAt(0.995));
    }
    m_ui->table->table().setRows(rows);

    const bool cumulative = m_ui->view->currentIndex() == 0;
    ChartData chart{
        .x = {tr("Attempts at the stairs")},
        .y = {.title = cumulative ? tr("Chance of being out") : tr("Chance"),
              .format = ChartAxis::Format::Percent,
              .includeZero = true},
    };
    for (const Alignment alignment : valuesOf<Alignment>()) {
        const Distribution& attempts = all[static_cast<qsizetype>(alignment)].attempts;
        ChartSeries series{alignmentTitle(alignment), cumulative ? ChartSeries::Kind::Step : ChartSeries::Kind::Line};
        for (qint64 count = own.from - 1; count <= longest + 1; ++count) {
            series.points.emplaceBack(static_cast<double>(count),
                                      cumulative ? attempts.chanceAtMost(count) : attempts.chanceOf(count));
        }
        chart.series << series;
    }
    m_ui->chart->setData(chart);

    const ClimbVerdict& verdict = all[static_cast<qsizetype>(own.alignment)];
    Advice advice = climbAdvice(verdict, ruleset());
    if (m_ui->from->value() > own.levels) {
        advice.details
            << tr("Level %1 is below the bottom, so this is from level %2.").arg(m_ui->from->value()).arg(own.levels);
    }
    m_ui->chartCard->setHidden(verdict.isCertain());
    m_ui->tableCard->setHidden(verdict.isCertain());
    m_ui->answer->setAnswer(advice);
    m_ui->working->setLines(climbWorking(verdict, ruleset()));
}

Climb ClimbPage::climb() const
{
    const int levels = m_ui->levels->value();
    const int from = m_ui->from->value();
    return {chosen<Alignment>(m_ui->alignment).value(), levels, from == 0 ? levels : std::min(from, levels),
            mostFading(m_ui->setbacks->value(), m_ui->lost->value())};
}

} // namespace yendor::ui::amuletpage
