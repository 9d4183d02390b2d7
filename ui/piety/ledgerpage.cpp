#include "ui/piety/ledgerpage.h"
#include "ui_ledgerpage.h"

#include "core/piety/ledger/entry.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/nethackadvice.h"
#include "ui/piety/fields.h"
#include "ui/piety/heropanel.h"
#include "ui/piety/ledgerfigures.h"
#include "ui/piety/rowdialog.h"

namespace yendor::ui::pietypage {

LedgerPage::LedgerPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyLedgerPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->editor);
    m_ui->preview->setCompact(true);
    m_ui->preview->setSteady();
    m_ui->answer->setSteady();
    m_ui->listEditor->attach(m_ui->rows);
    connectTurn(m_ui->turn);

    connect(m_ui->editor, &EventEditor::changed, this, &LedgerPage::showPreview);
    connect(m_ui->editor, &EventEditor::submitted, this, &LedgerPage::addRow);
    connect(m_ui->add, &QPushButton::clicked, this, &LedgerPage::addRow);
    connect(m_ui->example, &QPushButton::clicked, this, &Page::exampleRequested);
    connect(m_ui->paste, &QPushButton::clicked, this, &Page::pasteRequested);
    connect(m_ui->heroFold, &Fold::toggled, this, &LedgerPage::makeHeroPanel);

    connect(m_ui->rows, &TableView::currentRowChanged, this, &LedgerPage::showSelectedRow);
    connect(m_ui->reply, &Replies::replied, this, [this](const Messages& reply) {
        if (const int index = m_ui->rows->currentRow(); isShownRow(index)) {
            editLedger(tr("record a message"), [&](Ledger& edited) { edited.rows[index].seen = reply; });
        }
    });
    connect(m_ui->listEditor, &ListEditor::editRequested, this, &LedgerPage::editRow);
    connect(m_ui->listEditor, &ListEditor::moveRequested, this, [this](int from, int to) {
        editLedger(tr("move an event"), [&](Ledger& edited) { edited.swapRows(from, to); });
    });
    connect(m_ui->listEditor, &ListEditor::removeRequested, this, [this](const QList<int>& rows) {
        editLedger(tr("delete %1").arg(format::counted(rows.size(), tr("event"), tr("events"))), [&](Ledger& edited) {
            for (const int row : rows) {
                edited.rows.removeAt(row);
            }
        });
    });
}

LedgerPage::~LedgerPage() = default;

void LedgerPage::open(const QString& argument)
{
    if (argument == QLatin1String(lastRow)) {
        selectLastRow();
    }
}

void LedgerPage::refresh()
{
    const Replay& replayed = analysis().piety();
    const State hero = heroNow();
    const bool grew = ledger().rows.size() > m_ui->rows->table().rowCount();
    showTitle(m_ui->title, tr("Ledger"));
    showTurn(m_ui->turn);
    if (m_hero) {
        m_hero->showHero(ledger().hero, rules());
    }
    m_ui->editor->setGame(hero.god(), ledger().hero.versions);
    m_ui->starts->setVisible(ledger().rows.isEmpty());
    m_ui->rowsCard->setHidden(ledger().rows.isEmpty());
    m_ui->rows->table().setColumns(ledgerColumns(hero.version));
    // It holds no copy of the results, which the next row would then have to copy whole.
    m_ui->rows->table().setRows(ledger().rows.size(), [this](int row) {
        return row < ledger().rows.size() ? ledgerCells(ledger(), analysis().piety().results, row, rules())
                                          : TableModel::Row();
    });
    if (grew) {
        selectLastRow();
    }
    const ChartData chart = playsNetHack() ? ChartData() : pietyChart(ledger(), replayed, rules());
    m_ui->chart->setData(chart);
    m_ui->chartCard->setVisible(
        std::ranges::any_of(chart.series, [](const ChartSeries& each) { return each.points.size() > 1; }));

    Advice advice = playsNetHack() ? nextGiftAdvice(replayed.now) : giftAdvice(analysis().gift(), rules());
    addConflicts(advice, replayed.results);
    m_ui->answer->setAnswer(advice);
    m_ui->gauge->setGauge(pietyGauge(hero));
    m_ui->gauge->setVisible(!playsNetHack() && hero.piety.hasLeast());
    showPreview();
    showSelectedRow();
}

void LedgerPage::selectLastRow()
{
    m_ui->rows->setCurrentRow(m_ui->rows->table().rowCount() - 1);
}

void LedgerPage::addRow()
{
    const auto row = m_ui->editor->row();
    if (!row) {
        m_ui->editor->explain();
        return;
    }
    const QList<Row> rows = typedRows(analysis().piety().now, *row);
    if (editLedger(tr("add an event"), [&](Ledger& edited) { enter(edited, rows); })) {
        m_ui->editor->clear();
    }
}

bool LedgerPage::isShownRow(int index) const
{
    return m_ui->rows->table().rowCount() == ledger().rows.size() && index >= 0 && index < ledger().rows.size();
}

void LedgerPage::editRow(int index)
{
    if (!isShownRow(index)) {
        return;
    }
    auto* dialog =
        new RowDialog(ledger().rows[index], analysis().piety().results[index].god, ledger().hero.versions, this);
    connect(dialog, &RowDialog::edited, this, [=, this](const Row& row) {
        editLedger(tr("edit an event"), [&](Ledger& edited) { edited.rows[index] = row; });
    });
    connect(&document(), &GameDocument::changed, dialog, &QDialog::reject); // the row may be another by then
    dialog->open();
}

void LedgerPage::showPreview()
{
    const auto row = m_ui->editor->row();
    if (row) {
        m_ui->preview->setAnswer(entryAdvice(previewOf(ledger(), analysis().piety(Rules::Game).now, *row)));
    } else {
        const State hero = heroNow();
        m_ui->preview->setAnswer(Tone::Neutral,
                                 tr("You are %1.").arg(placeText(analysis().piety().now.place(), hero.pantheon)),
                                 {tr("Type an event to see what it would do. Enter adds it.")});
    }
}

void LedgerPage::showSelectedRow()
{
    const int index = m_ui->rows->currentRow();
    if (!isShownRow(index)) {
        m_ui->reply->showNothing();
        m_ui->working->setText({});
        return;
    }
    const Row& row = ledger().rows[index];
    const Tracker before = analysis().piety().trackerBefore(ledger(), index);
    const RowResult result = analysis().piety().results[index];
    m_ui->reply->showReplies(before, row);
    const State hero = before.knowledge().changed([&](State& state) { state.roamInto(row.turns()); }).summary();
    QStringList lines = rowWorking(hero, row, result, rules());
    if (result.conflict) {
        lines.insert(1, conflictText(index, *result.conflict));
    }
    m_ui->working->setLines(lines);
}

void LedgerPage::makeHeroPanel()
{
    if (m_hero) {
        return;
    }
    m_hero = new HeroPanel;
    m_hero->showHero(ledger().hero, rules());
    m_ui->heroFold->add(m_hero);
    connect(m_hero, &HeroPanel::changeRequested, this, [this](const QString& field, const HeroPanel::Change& change) {
        editLedger(tr("change the starting hero"), [&](Ledger& edited) { change(edited.hero); }, "piety.hero." + field);
    });
}

} // namespace yendor::ui::pietypage
