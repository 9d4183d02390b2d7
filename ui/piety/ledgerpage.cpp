#include "ui/piety/ledgerpage.h"
#include "ui_ledgerpage.h"

#include "core/piety/ledger/entry.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/linewords.h"
#include "ui/piety/fields.h"
#include "ui/piety/ledgerfigures.h"
#include "ui/piety/rowdialog.h"

#include <set>

namespace yendor::ui::pietypage {

LedgerPage::LedgerPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyLedgerPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->editor);
    offerNearestVersion(m_ui->notCovered);
    m_ui->preview->setCompact(true);
    m_ui->listEditor->attach(m_ui->rows);
    for (int index = 0; const nethack::Artifact& artifact : nethack::allArtifacts()) {
        if (artifact.canBeGift) {
            m_ui->artifact->addItem(artifact.name, index);
        }
        ++index;
    }

    connect(m_ui->turn, &QSpinBox::valueChanged, this, [this](int turn) {
        editLedger(tr("set the turn"), [=](Ledger& edited) { edited.setNow(std::max(1, turn)); }, "piety.now");
    });
    connect(m_ui->editor, &EventEditor::changed, this, &LedgerPage::showPreview);
    connect(m_ui->editor, &EventEditor::submitted, this, &LedgerPage::addRow);
    connect(m_ui->add, &QPushButton::clicked, this, &LedgerPage::addRow);
    connect(m_ui->example, &QPushButton::clicked, this, &Page::exampleRequested);
    connect(m_ui->paste, &QPushButton::clicked, this, &Page::pasteRequested);
    connect(m_ui->rows, &TableView::currentRowChanged, this, &LedgerPage::showSelectedLine);
    connect(m_ui->rows, &TableView::clicked, this, [this](const QModelIndex& index) {
        const LedgerLine* line = lineAt(index.row());
        unfold(index.row(), line && !line->rows.contains(m_unfolded));
    });
    connect(m_ui->reply, &Replies::replied, this, [this](const Messages& reply) {
        if (const LedgerLine* line = lineAt(m_ui->rows->currentRow())) {
            editLedger(tr("record a message"), [&](Ledger& edited) { edited.rows[line->rows.last()].seen = reply; });
        }
    });
    connect(m_ui->artifact, &QComboBox::activated, this, &LedgerPage::nameGift);
    connect(m_ui->listEditor, &ListEditor::editRequested, this, &LedgerPage::editLine);
    connect(m_ui->listEditor, &ListEditor::removeRequested, this, &LedgerPage::removeLines);
}

LedgerPage::~LedgerPage() = default;

void LedgerPage::open(const QString& argument)
{
    if (argument == QLatin1String(lastRow)) {
        selectLastLine();
    }
}

void LedgerPage::refresh()
{
    showTitle(m_ui->title, tr("Ledger"));
    m_ui->notCovered->setHidden(isCovered());
    m_ui->entry->setVisible(isCovered());
    setKnownValue(m_ui->turn, ledger().saidTurn());
    m_ui->editor->setGame(heroNow().god(), ledger().hero.versions);
    m_ui->answer->setVisible(isCovered());
    showPreview();
    // A turn that passes changes none of the rest.
    if (Shown now{ledger().hero, ledger().rows, rules(), m_unfolded}; now != m_shown) {
        m_shown = std::move(now);
        showRecord();
    }
}

void LedgerPage::showRecord()
{
    const Replay& replayed = analysis().piety();
    const QList<LedgerLine>& lines = replayed.lines;
    m_ui->starts->setVisible(lines.isEmpty());
    m_ui->rowsCard->setHidden(lines.isEmpty());
    m_ui->answer->setAnswer(ledgerAdvice(lines, ledger(), replayed.results));
    m_ui->chart->setData(ledgerChart(lines, ledger(), replayed));
    m_ui->chartCard->setHidden(m_ui->chart->chartData().isEmpty());
    showLines(lines);
    showSelectedLine();
}

void LedgerPage::showLines(const QList<LedgerLine>& lines)
{
    const bool grew = m_rowCount < ledger().rows.size();
    m_rowCount = ledger().rows.size();
    const qsizetype before = m_lines.size();
    const auto run =
        std::ranges::partition_point(lines, [this](const LedgerLine& line) { return line.rows.last() < m_unfolded; });
    const bool isOpen = run != lines.end() && run->isRun() && run->rows.contains(m_unfolded);
    const qsizetype open = isOpen ? run - lines.begin() : -1;
    const QList<qsizetype> inner = isOpen ? run->rows : QList<qsizetype>();
    m_lines = lines;
    if (isOpen) {
        m_lines.insert(open + 1, inner.size(), {});
        std::ranges::transform(inner, m_lines.begin() + open + 1, [](qsizetype row) { return LedgerLine{{row}}; });
    }
    m_ui->rows->table().setColumns(ledgerColumns(ledger()));
    // It holds no copy of the results, which the next row would then have to copy whole.
    m_ui->rows->table().setRows(m_lines.size(), [this, open, innerEnd = open + inner.size()](int index) {
        const LedgerLine* line = lineAt(index);
        const QString lead = index == open                       ? "▾ "
                             : index > open && index <= innerEnd ? "      "
                             : line && line->isRun()             ? "▸ "
                                                                 : "";
        return line ? ledgerCells(*line, lead, ledger(), analysis().piety().results, rules()) : TableModel::Row();
    });
    if (grew && m_lines.size() > before) {
        selectLastLine();
    }
}

void LedgerPage::showPreview()
{
    const auto row = m_ui->editor->row();
    m_ui->preview->setVisible(row.has_value());
    if (row) {
        m_ui->preview->setAnswer(entryAdvice(previewOf(ledger(), analysis().piety(Rules::Game).now, *row)));
    }
}

void LedgerPage::showSelectedLine()
{
    const LedgerLine* line = lineAt(m_ui->rows->currentRow());
    const bool hasNames = !(versionsOf({MessageKind::Artifact}) & ledger().hero.versions).isEmpty();
    m_ui->artifact->setVisible(line && line->isGift && !line->artifact && hasNames);
    m_ui->artifact->setCurrentIndex(-1);
    if (!line) {
        m_ui->reply->showNothing();
        m_ui->working->setText({});
        return;
    }
    const qsizetype index = line->rows.last();
    const Row& row = ledger().rows[index];
    const Tracker before = analysis().piety().trackerBefore(ledger(), index);
    if (line->isRun()) {
        m_ui->reply->showNothing();
    } else {
        m_ui->reply->showReplies(before, row);
    }
    const State hero = before.knowledge().changed([&](State& state) { state.roamInto(row.turns()); }).summary();
    m_ui->working->setLines(rowWorking(hero, row, analysis().piety().results[index], rules()));
}

void LedgerPage::selectLastLine()
{
    m_ui->rows->setCurrentRow(m_ui->rows->table().rowCount() - 1);
    QTimer::singleShot(0, m_ui->rows, &QTableView::scrollToBottom); // once the page has been laid out
}

const LedgerLine* LedgerPage::lineAt(int index) const
{
    return m_rowCount == ledger().rows.size() && index >= 0 && index < m_lines.size() ? &m_lines.at(index) : nullptr;
}

void LedgerPage::unfold(int index, bool open)
{
    if (const LedgerLine* line = lineAt(index); line && line->isRun()) {
        const LedgerLine run = *line;
        m_unfolded = open ? run.rows.first() : -1;
        refreshNow();
        m_ui->rows->setCurrentRow(
            static_cast<int>(std::ranges::find(m_lines, run.rows, &LedgerLine::rows) - m_lines.begin()));
    }
}

void LedgerPage::addRow()
{
    const auto row = m_ui->editor->row();
    if (!row) {
        m_ui->editor->explain();
        return;
    }
    const QList<Row> rows = typedRows(analysis().piety().now, *row);
    const auto add = [&](Ledger& edited) {
        enter(edited, rows);
        m_unfolded = edited.rows.size() - 1; // so that its reply can be given
    };
    if (editLedger(tr("add an event"), add)) {
        m_ui->editor->clear();
        selectLastLine();
    }
}

void LedgerPage::editLine(int index)
{
    const LedgerLine* line = lineAt(index);
    if (!line || line->isRun()) {
        unfold(index, true);
        return;
    }
    const qsizetype place = line->rows.first();
    if (const Event& event = ledger().rows[place].event;
        std::holds_alternative<Change>(event) || std::holds_alternative<Move>(event)) {
        emit linkActivated({pages::planner});
        return;
    }
    auto* dialog =
        new RowDialog(ledger().rows[place], analysis().piety().results[place].god, ledger().hero.versions, this);
    connect(dialog, &RowDialog::edited, this, [=, this](const Row& row) {
        editLedger(tr("edit an event"), [&](Ledger& edited) { edited.rows[place] = row; });
    });
    connect(&document(), &GameDocument::changed, dialog, &QDialog::reject); // the row may be another by then
    dialog->open();
}

void LedgerPage::removeLines(const QList<int>& indices)
{
    std::set<qsizetype, std::greater<>> rows;
    for (const int index : indices) {
        if (const LedgerLine* line = lineAt(index)) {
            rows.insert(line->rows.begin(), line->rows.end());
        }
    }
    editLedger(tr("delete %1").arg(format::counted(std::ssize(rows), tr("event"), tr("events"))), [&](Ledger& edited) {
        for (const qsizetype row : rows) {
            edited.rows.removeAt(row);
        }
    });
}

void LedgerPage::nameGift()
{
    if (const LedgerLine* line = lineAt(m_ui->rows->currentRow())) {
        const qsizetype gift = line->rows.first();
        const Row name{
            ledger().rows[gift].turn, Notice{}, {{MessageKind::Artifact, m_ui->artifact->currentData().toInt()}}};
        editLedger(tr("name the gift"), [&](Ledger& edited) { edited.insert(gift + 1, name); });
    }
}

} // namespace yendor::ui::pietypage
