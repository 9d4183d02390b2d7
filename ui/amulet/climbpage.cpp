#include "ui/amulet/climbpage.h"
#include "ui_climbpage.h"

#include "core/words/format.h"
#include "ui/amulet/choices.h"

namespace yendor::ui::amuletpage {
namespace {

QString alignmentTitle(Alignment alignment)
{
    return format::capitalised(keyOf(alignment));
}

qint64 attemptsAt(const Distribution& attempts, double share)
{
    return attempts.percentile(share).value_or(attempts.most());
}

TableModel::Row climbCells(Alignment alignment, const Distribution& attempts, const ForceOdds& force)
{
    TableModel::Row row{{alignmentTitle(alignment)}, {format::decimal(attempts.mean()), attempts.mean()}};
    for (const double share : {0.5, 0.9, 0.99}) {
        row << Cell::number(attemptsAt(attempts, share));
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
    offerChoices(m_ui->alignment, everyValue<Alignment>(), alignmentTitle, Alignment::Lawful);
    const auto within = [](const QString& title) {
        return Column{title, Qt::AlignRight, tr("%1 of climbs take no more attempts than this").arg(title)};
    };
    const auto setback = [](const QString& title) {
        return Column{title, Qt::AlignRight, tr("The chance of this on one attempt, where the force can act")};
    };
    m_ui->table->table().setColumns({{tr("Alignment")},
                                     {tr("Mean"), Qt::AlignRight},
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
    // A change of version keeps the choice's place in the span, so changing back restores it.
    if (const LevelSpan span = gehennomLevels(game().version); span.least != m_ui->levels->minimum()) {
        const int levels = m_ui->levels->value() - m_ui->levels->minimum() + span.least;
        m_ui->levels->setRange(span.least, span.most);
        m_ui->levels->setValue(levels);
    }
    const QList<QWidget*> fadingInputs{m_ui->setbacks, m_ui->setbacksLabel, m_ui->lost, m_ui->lostLabel};
    for (QWidget* input : fadingInputs) {
        input->setVisible(forceFades(game().version));
    }

    const Climb own = climb();
    QList<Distribution> all;
    QList<TableModel::Row> rows;
    qint64 longest = 0;
    for (const Alignment alignment : valuesOf<Alignment>()) {
        all << attemptsFor({alignment, own.levels, own.from}, ruleset());
        rows << climbCells(alignment, all.last(), forceOdds(ruleset(), alignment));
        rows.last().first().bold = alignment == own.alignment;
        longest = std::max(longest, attemptsAt(all.last(), 0.995));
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
        const Distribution& attempts = all[static_cast<qsizetype>(alignment)];
        ChartSeries series{alignmentTitle(alignment), cumulative ? ChartSeries::Kind::Step : ChartSeries::Kind::Line};
        for (qint64 count = own.from - 1; count <= longest + 1; ++count) {
            series.points.emplaceBack(static_cast<double>(count),
                                      cumulative ? attempts.chanceAtMost(count) : attempts.chanceOf(count));
        }
        chart.series << series;
    }
    m_ui->chart->setData(chart);

    showAnswer(all[static_cast<qsizetype>(own.alignment)]);
    showWorking(all[static_cast<qsizetype>(own.alignment)]);
}

Climb ClimbPage::climb() const
{
    const int levels = m_ui->levels->value();
    const int from = m_ui->from->value();
    return {chosen<Alignment>(m_ui->alignment).value(), levels, from == 0 ? levels : std::min(from, levels)};
}

void ClimbPage::showAnswer(const Distribution& attempts)
{
    Climb own = climb();
    const QString tooDeep =
        m_ui->from->value() > own.levels
            ? tr("Level %1 is below the bottom, so this is from level %2.").arg(m_ui->from->value()).arg(own.levels)
            : QString();
    if (attempts.least() == attempts.most()) {
        m_ui->answer->setAnswer(
            Tone::Good,
            tr("Exactly %1.").arg(format::counted(own.from, tr("flight of stairs"), tr("flights of stairs"))),
            {hasForce(game().version) ? tr("The force cannot stop you leaving the Valley.")
                                      : tr("FIQHack has no mysterious force."),
             tooDeep});
        return;
    }

    QStringList details{
        tr("Half of climbs take %1 or fewer, 90% at most %2, and 99% at most %3.")
            .arg(attemptsAt(attempts, 0.5))
            .arg(attemptsAt(attempts, 0.9))
            .arg(attemptsAt(attempts, 0.99)),
        tooDeep,
    };
    if (ruleset().hasSpoiler() && own.alignment != Alignment::Chaotic) {
        details << oppositeRulesLine(ruleset(), format::decimal(attemptsFor(own, ruleset().opposite()).mean()));
    }
    QString mean = format::decimal(attempts.mean());
    own.fading = forceFades(game().version) ? mostFading(m_ui->setbacks->value(), m_ui->lost->value()) : 0;
    if (own.fading > 0) {
        mean = tr("%1 to %2").arg(format::decimal(attemptsFor(own, ruleset()).mean()), mean);
        details << tr("The game hides how far your setbacks have weakened the force. The other figures assume the "
                      "worst: not at all.");
    }
    m_ui->answer->setAnswer(Tone::Neutral,
                            tr("A %1 hero needs %2 attempts on average to climb %3 levels.")
                                .arg(keyOf(own.alignment), mean, format::number(own.from)),
                            details);
}

void ClimbPage::showWorking(const Distribution& attempts)
{
    const Climb own = climb();
    QStringList lines{tr("An attempt is one use of the up stairs. The route stays out of the Wizard's Tower, with no "
                         "shortcuts or falls.")};
    if (hasForce(game().version)) {
        const LevelSpan exposed = forceLevels(own.levels);
        const int worst = worstSetback(own.alignment);
        const ForceOdds force = forceOdds(ruleset(), own.alignment);
        lines << tr("On leaving levels %1 to %2 the force acts 1 time in 4, and rolls a limit from 0 to %3.")
                     .arg(exposed.least)
                     .arg(exposed.most)
                     .arg(worst)
              << tr("Stay: 1/4 × 1/%1 = %2").arg(worst + 1).arg(format::percent(force.setback[0], 2));
        for (int lost = 1; lost <= worst; ++lost) {
            QStringList secondRolls;
            for (int limit = lost; limit <= worst; ++limit) {
                secondRolls << QString("1/%1").arg(limit);
            }
            const QString second = ruleset().followsSpoiler() ? QString() : " × (" + secondRolls.join(" + ") + u')';
            lines << tr("Down %1: 1/4 × 1/%2%3 = %4")
                         .arg(format::number(lost), format::number(worst + 1), second,
                              format::percent(force.setback.at(static_cast<std::size_t>(lost)), 2));
        }
        if (forceFades(game().version)) {
            lines << tr("The 1/4 is really 1/(4 + m). m starts at 0, and each setback adds from 0 to 1 more than the "
                        "levels lost.");
        }
        lines << tr("The chance of standing on each level is carried from one attempt to the next. Mean = Σ attempts × "
                    "chance = %1.")
                     .arg(format::decimal(attempts.mean(), 4));
    }
    m_ui->working->setLines(lines << sourceLine(ruleset(), "do.c, goto_level"));
}

} // namespace yendor::ui::amuletpage
