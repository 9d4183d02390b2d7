#include "ui/staff/simulatorpage.h"
#include "ui_simulatorpage.h"

#include "core/common/inputerror.h"
#include "core/game/updatestaff.h"
#include "core/words/format.h"
#include "core/words/staff/actionadvice.h"
#include "core/words/staff/outlookadvice.h"
#include "ui/staff/entrydialog.h"
#include "ui/staff/runchart.h"
#include "ui/staff/scope.h"

#include <QAbstractSpinBox>
#include <QKeyEvent>
#include <QScrollBar>

namespace yendor::ui::staffpage {
namespace {

TableModel::Row lineCells(const History& history, int line)
{
    const auto [turn, what, change, stored] = lineWords(history, line);
    const bool used = isUse(history.actions[history.actionOn(line)].type);
    return {{.text = turn, .muted = true},
            {.text = what.headline, .toolTip = what.text(), .tone = what.tone, .muted = !used},
            {.text = change},
            {.text = stored, .bold = used, .muted = !used}};
}

} // namespace

SimulatorPage::SimulatorPage(GameDocument& document, QWidget* parent)
    : StaffPage(document, parent),
      m_ui(std::make_unique<Ui::StaffSimulatorPage>()),
      m_history(std::make_shared<History>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->moves);
    followEdits(m_ui->setup);
    m_ui->answer->setSteady();
    for (auto* field : m_ui->setup->findChildren<QAbstractSpinBox*>()) {
        field->installEventFilter(this);
    }

    m_ui->moves->attach(&document.undoStack());
    connect(m_ui->moves, &MoveBar::actionChosen, this, &SimulatorPage::carryOut);
    connect(m_ui->moves, &MoveBar::entryRequested, this, [this](ActionType type) { askForEntry(type, std::nullopt); });
    connect(m_ui->example, &QPushButton::clicked, this, &Page::exampleRequested);
    connect(m_ui->moves, &MoveBar::restartRequested, this,
            [this] { editTimeline(tr("start again"), [](Timeline& timeline) { timeline.actions.clear(); }); });
    connect(m_ui->moves, &MoveBar::amuletToggled, this, [this](bool carried) {
        editTimeline(tr("change how spells are cast"), [=](Timeline& timeline) { timeline.amulet = carried; });
    });

    TableView* lines = m_ui->lines;
    lines->setWordWrap(true);
    lines->table().setColumns(
        {{tr("Turn")}, {tr("What")}, {tr("Change"), Qt::AlignRight}, {tr("Stored"), Qt::AlignRight}});
    lines->addAction(tr("&Edit…"), Qt::Key_F2, this, [this] { editLine(m_ui->lines->currentRow()); })
        ->setShortcutContext(Qt::WidgetShortcut);
    lines->addAction(tr("&Delete"), QKeySequence::Delete, this, &SimulatorPage::removeSelected)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(lines->verticalScrollBar(), &QScrollBar::rangeChanged, lines, [lines](int, int bottom) {
        if (!lines->hasFocus()) { // show the latest, unless the player is at work in the table
            lines->verticalScrollBar()->setValue(bottom);
        }
    });
    connect(lines, &TableView::rowActivated, this, &SimulatorPage::editLine);
    connect(lines, &TableView::currentRowChanged, this, &SimulatorPage::showWorking);
    connect(m_ui->working, &Fold::toggled, this, &SimulatorPage::showWorking);
}

SimulatorPage::~SimulatorPage() = default;

void SimulatorPage::refresh()
{
    m_history = std::make_shared<History>(historyOf(timeline()));
    const Verdict verdict = verdictOn(timeline());
    const Advice advice = outlookAdvice(verdict);
    const Range stored = verdict.state.stored;

    m_ui->setup->display(timeline(), verdict.state);
    m_ui->answer->setAnswer(advice);
    m_ui->charge->setText(format::range(stored));
    m_ui->gauge->setGauge({.most = capacity,
                           .value = static_cast<double>(stored.least),
                           .upTo = static_cast<double>(stored.most),
                           .tone = advice.tone == Tone::Good ? Tone::Neutral : advice.tone});
    m_ui->moves->display(timeline(), verdict);
    m_ui->chart->setData(runChart(*m_history));
    m_ui->example->setVisible(m_history->lines.isEmpty());
    m_ui->casts->setText(castsText(verdict.state, *findSpell(timeline().spell), timeline().amulet));
    m_ui->lines->table().setRows(m_history->lines.size(),
                                 [history = m_history](int line) { return lineCells(*history, line); });
    showWorking();
}

/// A number field has no use for letters, so it leaves them to the buttons.
bool SimulatorPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->modifiers() == Qt::NoModifier && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
    }
    return StaffPage::eventFilter(watched, event);
}

void SimulatorPage::carryOut(const Action& action)
{
    const ActionVerdict preview = previewOf(verdictOn(timeline()), action);
    const bool refused = action.type == ActionType::Cast && !preview.hasEffect();
    editTimeline(tr("“%1”").arg(actionText(action)), [&](Timeline& timeline) {
        timeline.spell = action.spell.isEmpty() ? timeline.spell : action.spell;
        if (!refused) {
            putAction(timeline, action);
        }
    });
    if (refused) {
        emit statusMessage(previewAdvice(preview).headline);
    }
}

void SimulatorPage::askForEntry(ActionType type, std::optional<int> row)
{
    const auto span = row ? std::optional(m_history->rows[*row]) : std::nullopt;
    auto* dialog = new EntryDialog(timeline(), type, span, this);
    if (row) {
        dialog->setEntry(m_history->entryAt(*row));
    }
    connect(dialog, &QDialog::accepted, this, [=, this, upToRow = timeline().actions.first(span ? span->end : 0)] {
        edit(tr("“%1”").arg(actionText(dialog->entry().action)), [&](Game& game) {
            if (game.staff.actions.mid(0, upToRow.size()) != upToRow) {
                throw InputError(tr("The run changed while you were editing that row."));
            }
            span ? putEntry(game.staff, dialog->entry(), span) : logEntry(game, dialog->entry());
        });
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void SimulatorPage::editLine(int line)
{
    if (line < 0 || !isVisible()) { // a hidden page may show rows that the game has lost
        return;
    }
    const int row = m_history->lines[line].row;
    if (const Action action = m_history->entryAt(row).action; action.told) {
        emit statusMessage(tr("That row comes from your status. Paste a newer one, or delete it."));
    } else {
        askForEntry(action.type, row);
    }
}

void SimulatorPage::removeSelected()
{
    QList<Span> spans;
    for (const int line : m_ui->lines->selectedRows()) {
        if (const Span span = m_history->rows[m_history->lines[line].row]; spans.isEmpty() || spans.first() != span) {
            spans.prepend(span);
        }
    }
    editTimeline(tr("delete from the staff's run"), [&](Timeline& timeline) { removeEntries(timeline, spans); });
}

void SimulatorPage::showWorking()
{
    if (!m_ui->working->isOpen() && !m_ui->working->text().isEmpty()) {
        return;
    }
    QStringList lines;
    if (const int line = m_ui->lines->currentRow(); line >= 0 && line < m_history->lines.size()) {
        const qsizetype index = m_history->actionOn(line);
        lines << stepWorking(m_history->before(index), m_history->actions[index], m_history->steps[index]) << QString();
    }
    const State& now = m_history->now();
    lines << outlookWorking(now, findSpell(timeline().spell)->cost(), timeline().amulet);
    if (now.regenerates) {
        lines << regenerationWorking(now.hero);
    }
    m_ui->working->setLines(lines << sourceLine());
}

} // namespace yendor::ui::staffpage
