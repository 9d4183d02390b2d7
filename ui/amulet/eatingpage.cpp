#include "ui/amulet/eatingpage.h"
#include "ui_eatingpage.h"

#include "core/amulet/entries.h"
#include "core/words/amulet/eatingadvice.h"
#include "core/words/format.h"
#include "ui/amulet/choices.h"

namespace yendor::ui::amuletpage {
namespace {

constexpr std::array eatingGoals{0.5, 0.9, 0.99};

} // namespace

EatingPage::EatingPage(GameDocument& document, QWidget* parent)
    : AmuletPage(document, parent), m_ui(std::make_unique<Ui::AmuletEatingPage>())
{
    m_ui->setupUi(this);
    QList<Column> columns{{tr("Chance of")}, {tr("Each"), Qt::AlignRight}, {tr("In all"), Qt::AlignRight}};
    for (const double goal : eatingGoals) {
        columns << Column{tr("For %1").arg(format::percent(goal)), Qt::AlignRight,
                          tr("Amulets to eat for this chance")};
    }
    m_ui->table->table().setColumns(columns);

    connect(m_ui->kind, &QComboBox::activated, this, [this] { open(m_ui->kind->currentData().toString()); });
    connect(m_ui->count, &QSpinBox::valueChanged, this, &EatingPage::refreshNow);
    connect(m_ui->chokeProof, &QCheckBox::toggled, this, &EatingPage::refreshNow);
    connect(m_ui->entry, &QPushButton::clicked, this,
            [this] { emit linkActivated(entryLink(chosen<Kind>(m_ui->kind))); });
}

EatingPage::~EatingPage() = default;

void EatingPage::open(const QString& argument)
{
    if (const auto kind = fromKey<Kind>(argument); kind && isOrdinary(*kind)) {
        m_wanted = *kind;
        refreshNow();
    }
}

void EatingPage::refresh()
{
    const Version version = game().version;
    const Kind kind = exists(m_wanted, version) ? m_wanted : Kind::Esp;
    offerChoices(m_ui->kind, ordinaryKinds(version), listName, kind);
    m_ui->chokeProof->setEnabled(kind == Kind::Strangulation);
    m_ui->how->setText(notesOn(std::nullopt, version, Topic::Eaten).join("\n\n"));

    const EatingVerdict verdict = verdictOnEating(kind, m_ui->count->value(), version, m_ui->chokeProof->isChecked());
    m_ui->answer->setAnswer(eatingAdvice(verdict, ruleset()));
    showOdds(verdict.each);
}

void EatingPage::showOdds(Bite bite)
{
    const int count = m_ui->count->value();
    ChartData chart{
        .x = {tr("Amulets eaten")},
        .y = {tr("Chance of at least once"), ChartAxis::Format::Percent, 0.0, 1.0},
        .verticalLines = {{static_cast<double>(count), amuletCount(count)}},
        .emptyText = tr("No number of these has any effect."),
    };
    QList<TableModel::Row> rows;
    QStringList working;
    for (const auto& [name, each] : {std::pair(tr("The effect"), bite.effect), std::pair(tr("Death"), bite.death)}) {
        TableModel::Row row{{name}, Cell::percent(each), Cell::percent(chanceWithin(each, count))};
        for (const double goal : eatingGoals) {
            const auto needed = triesFor(each, goal);
            row << (needed ? Cell::number(*needed) : Cell{.text = tr("never"), .muted = true});
        }
        rows << row;
        if (each > 0) {
            ChartSeries series{name, ChartSeries::Kind::Step};
            for (int eaten = 0; eaten <= std::max(25, count + 1); ++eaten) {
                series.points.emplaceBack(eaten, chanceWithin(each, eaten));
            }
            chart.series << series;
            working << tr("%1: 1 − (1 − %2)^%3 = %4. For a chance c, eat log(1 − c) / log(1 − %2), rounded up.")
                           .arg(name, format::decimal(each, 2), format::number(count),
                                format::percent(chanceWithin(each, count), 2));
        }
    }
    if (bite.death > 0) {
        working << tr("Death from one: 1/5 to choke × 19/20 = %1.").arg(format::percent(bite.death));
    }
    m_ui->table->table().setRows(rows);
    m_ui->chart->setData(chart);
    m_ui->working->setLines(working << sourceLine({game().version}, "eat.c, eataccessory and choke"));
}

} // namespace yendor::ui::amuletpage
