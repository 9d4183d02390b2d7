#include "ui/staff/timelinepage.h"
#include "ui_timelinepage.h"

#include "core/common/inputerror.h"
#include "core/game/updatestaff.h"
#include "core/staff/spells.h"
#include "core/words/format.h"
#include "core/words/staff/actionadvice.h"
#include "core/words/staff/outlookadvice.h"
#include "ui/staff/scope.h"
#include "ui/staff/timelinefigures.h"

namespace yendor::ui::staffpage {

TimelinePage::TimelinePage(GameDocument& document, QWidget* parent)
    : StaffPage(document, parent),
      m_ui(std::make_unique<Ui::StaffTimelinePage>()),
      m_history(std::make_shared<History>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->editor);
    followEdits(m_ui->setup);
    m_ui->steps->table().setColumns(stepColumns());
    m_ui->listEditor->attach(m_ui->steps);
    for (const Spell& spell : spells()) {
        m_ui->countedSpell->addItem(tr("%1 (%2)").arg(spell.name).arg(spell.cost()), spell.name);
    }

    connect(m_ui->countedSpell, &QComboBox::currentIndexChanged, this, [this](int index) {
        editTimeline(
            tr("count casts of %1").arg(spellNames()[index]),
            [=](Timeline& timeline) { timeline.spell = spellNames()[index]; }, "staff.spell");
    });
    connect(m_ui->countedAmulet, &QCheckBox::toggled, this, [this](bool on) {
        editTimeline(tr("change how casts are counted"), [=](Timeline& timeline) { timeline.amulet = on; });
    });
    connect(m_ui->editor, &ActionEditor::entryChanged, this, &TimelinePage::showPreview);
    connect(m_ui->editor, &ActionEditor::submitted, this, &TimelinePage::submit);
    connect(m_ui->editor, &ActionEditor::cancelled, this, [this] {
        m_ui->steps->setFocus();
        endEditing();
    });
    connect(m_ui->listEditor, &ListEditor::editRequested, this, &TimelinePage::beginEditing);
    connect(m_ui->listEditor, &ListEditor::removeRequested, this, &TimelinePage::removeRows);
    connect(m_ui->listEditor, &ListEditor::moveRequested, this, [this](int from, int to) {
        editTimeline(tr("move row %1").arg(from + 1), [&](Timeline& timeline) {
            swapEntries(timeline, m_history->rows[std::min(from, to)], m_history->rows[std::max(from, to)]);
        });
    });
    connect(m_ui->steps, &TableView::currentRowChanged, this, &TimelinePage::showWorking);
    connect(m_ui->charted, &QComboBox::currentIndexChanged, this, &TimelinePage::showChart);
    connect(m_ui->example, &QPushButton::clicked, this, &Page::exampleRequested);
}

TimelinePage::~TimelinePage() = default;

void TimelinePage::refresh()
{
    const qsizetype rowsBefore = m_history->rows.size();
    m_history = std::make_shared<History>(historyOf(timeline()));

    const Verdict verdict = verdictOn(timeline());
    const Advice advice = outlookAdvice(verdict);
    m_ui->setup->showGame(game(), verdict.state);
    m_ui->answer->setAnswer(advice);
    m_ui->charge->setText(format::range(verdict.state.stored));
    m_ui->gauge->setGauge(chargeGauge(verdict, advice.tone));
    m_ui->countedSpell->setCurrentIndex(m_ui->countedSpell->findData(timeline().spell));
    m_ui->countedAmulet->setChecked(timeline().amulet);
    m_ui->casts->setText(castsText(m_history->now(), countedCost(), timeline().amulet));
    m_ui->steps->table().setRows(m_history->rows.size(),
                                 [history = m_history](int row) { return stepRow(*history, row); });
    if (m_history->rows.size() > rowsBefore) { // the table's height is known only after layout
        QMetaObject::invokeMethod(m_ui->steps, &TableView::scrollToBottom, Qt::QueuedConnection);
    }
    m_ui->blank->setVisible(m_history->rows.isEmpty());
    m_ui->history->setVisible(!m_history->rows.isEmpty());
    m_ui->chartCard->setVisible(m_history->now().turn.least > m_history->start.turn.least);
    showChart();
    endEditing(); // the row may have moved or gone
    showWorking();
}

void TimelinePage::showChart()
{
    m_ui->chart->setData(timelineChart(*m_history, static_cast<Charted>(m_ui->charted->currentIndex())));
}

void TimelinePage::showPreview()
{
    Advice advice;
    try {
        const Entry entry = m_ui->editor->entry();
        advice = previewAdvice(previewOf(leadUpTo(timeline(), entry, m_editedRow), entry.action));
    } catch (const InputError& error) {
        advice.headline = error.message();
    }
    m_ui->preview->setText(advice.headline);
    m_ui->preview->setKind(advice.tone == Tone::Neutral ? Label::Kind::Note : Label::Kind::Heading);
    m_ui->preview->setTone(advice.tone);
}

void TimelinePage::showWorking()
{
    QStringList lines;
    if (const int row = m_ui->steps->currentRow(); row >= 0 && row < m_history->rows.size()) {
        const qsizetype last = m_history->rows[row].end - 1;
        lines << stepWorking(row, m_history->before(last), m_history->actions[last], m_history->steps[last])
              << QString();
    }
    const State& now = m_history->now();
    lines << tr("Right now") << outlookWorking(now, countedCost(), timeline().amulet);
    if (now.regenerates) {
        lines << regenerationWorking(now.hero);
    }
    m_ui->working->setLines(lines << sourceLine());
}

void TimelinePage::submit()
{
    Entry entry;
    try {
        entry = m_ui->editor->entry();
        std::ignore = leadUpTo(timeline(), entry, m_editedRow);
    } catch (const InputError& error) {
        m_ui->editor->complain(error.message());
        return;
    }
    if (const std::optional<Span> row = m_editedRow) {
        m_ui->steps->setFocus();
        editTimeline(tr("change a staff row"), [&](Timeline& timeline) { putEntry(timeline, entry, row); });
        endEditing();
    } else if (edit(tr("add “%1”").arg(actionText(entry.action)), [&](Game& game) { logEntry(game, entry); })) {
        m_ui->steps->setCurrentRow(static_cast<int>(m_history->rows.size()) - 1);
    }
}

void TimelinePage::beginEditing(int row)
{
    const Entry entry = m_history->entryAt(row);
    if (entry.action.told) {
        emit statusMessage(tr("That row comes from your status. Paste a newer one, press Edit above, or delete it."));
        return;
    }
    m_editedRow = m_history->rows[row];
    m_ui->editor->beginEditing(entry, m_history->before(m_editedRow->first));
    showPreview();
}

void TimelinePage::endEditing()
{
    m_editedRow.reset();
    m_ui->editor->startAfter(m_history->now());
    showPreview();
}

void TimelinePage::removeRows(const QList<int>& rows)
{
    QList<Span> spans;
    for (const int row : rows) {
        spans << m_history->rows[row];
    }
    editTimeline(tr("delete %1").arg(format::counted(rows.size(), tr("staff row"), tr("staff rows"))),
                 [&](Timeline& timeline) { removeEntries(timeline, spans); });
}

int TimelinePage::countedCost() const
{
    return spells().value(m_ui->countedSpell->currentIndex()).cost();
}

} // namespace yendor::ui::staffpage
