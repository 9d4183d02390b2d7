#include "ui/staff/timelinepage.h"
#include "ui_timelinepage.h"

#include "core/game/tell.h"
#include "core/game/tellstaff.h"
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
    m_ui->spellLabel->setBuddy(m_ui->countedSpell);
    m_ui->preview->setCompact(true);
    m_ui->steps->table().setColumns(stepColumns());
    m_ui->listEditor->attach(m_ui->steps);
    for (const staff::Spell& spell : staff::spells()) {
        m_ui->countedSpell->addItem(tr("%1 (%2)").arg(spell.name).arg(spell.cost()), spell.name);
    }

    connect(m_ui->countedSpell, &QComboBox::currentIndexChanged, this, [this](int index) {
        editTimeline(
            tr("count casts of %1").arg(staff::spellNames()[index]),
            [=](staff::Timeline& timeline) { timeline.spell = staff::spellNames()[index]; }, "staff.spell");
    });
    connect(m_ui->countedAmulet, &QCheckBox::toggled, this, [this](bool on) {
        editTimeline(tr("change how casts are counted"), [=](staff::Timeline& timeline) { timeline.amulet = on; });
    });
    connect(m_ui->editor, &ActionEditor::actionChanged, this, &TimelinePage::showPreview);
    connect(m_ui->editor, &ActionEditor::submitted, this, &TimelinePage::submit);
    connect(m_ui->editor, &ActionEditor::cancelled, this, [this] {
        m_ui->steps->setFocus();
        endEditing();
    });
    connect(m_ui->listEditor, &ListEditor::editRequested, this, &TimelinePage::beginEditing);
    connect(m_ui->listEditor, &ListEditor::removeRequested, this, &TimelinePage::removeRows);
    connect(m_ui->listEditor, &ListEditor::moveRequested, this, [this](int from, int to) {
        editTimeline(tr("move %1").arg(actionText(timeline().actions[from])),
                     [=](staff::Timeline& timeline) { timeline.actions.move(from, to); });
    });
    connect(m_ui->steps, &TableView::currentRowChanged, this, &TimelinePage::showWorking);
    connect(m_ui->charted, &QComboBox::currentIndexChanged, this, &TimelinePage::showChart);
    connect(m_ui->example, &QPushButton::clicked, this, &Page::exampleRequested);
}

TimelinePage::~TimelinePage() = default;

void TimelinePage::refresh()
{
    const bool wasEmpty = m_history->actions.isEmpty();
    if (timeline().actions != m_history->actions) {
        m_editedRow.reset(); // the row may have moved or gone
        m_ui->editor->endEditing();
    }
    m_history =
        std::make_shared<History>(History{staff::startOf(timeline()), timeline().actions, staff::replay(timeline())});

    m_ui->setup->setTimeline(timeline(), game().status.role);
    m_ui->countedSpell->setCurrentIndex(m_ui->countedSpell->findData(timeline().spell));
    m_ui->countedAmulet->setChecked(timeline().amulet);
    m_ui->casts->setText(castsText(m_history->now(), countedCost(), timeline().amulet));
    m_ui->steps->table().setRows(m_history->steps.size(),
                                 [history = m_history](int row) { return stepRow(*history, row); });
    if (wasEmpty) { // the answer above is about the last row; the table's height is known only after layout
        QMetaObject::invokeMethod(m_ui->steps, &TableView::scrollToBottom, Qt::QueuedConnection);
    }
    m_ui->example->setVisible(m_history->steps.isEmpty());
    m_ui->charted->setVisible(!m_history->steps.isEmpty());
    showChart();
    m_ui->answer->setAnswer(outlookAdvice(verdictOn(timeline())));
    showPreview();
    showWorking();
}

void TimelinePage::showChart()
{
    m_ui->chart->setData(timelineChart(*m_history, static_cast<Charted>(m_ui->charted->currentIndex())));
}

void TimelinePage::showPreview()
{
    m_ui->editor->setState(m_editedRow ? m_history->before(*m_editedRow) : m_history->now());
    const auto action = m_ui->editor->action();
    m_ui->preview->setAnswer(action ? previewAdvice(previewOf(timeline(), *action, m_editedRow))
                                    : Advice{.headline = m_ui->editor->problem()});
}

void TimelinePage::showWorking()
{
    QStringList lines;
    if (const int row = m_ui->steps->currentRow(); row >= 0 && row < m_history->steps.size()) {
        lines << stepWorking(row, m_history->before(row), m_history->actions[row], m_history->steps[row]) << QString();
    }
    const staff::State& now = m_history->now();
    lines << tr("Right now") << outlookWorking(now, countedCost(), timeline().amulet);
    if (now.regenerates) {
        lines << regenerationWorking(now.hero);
    }
    m_ui->working->setLines(lines << sourceLine());
}

void TimelinePage::submit(const staff::Action& action)
{
    const auto append = [&](Game& game) {
        putAction(game.staff, action);
        if (const Status news = newsIn(action); news != Status()) {
            tell(game, news);
        }
    };
    if (const std::optional<int> row = m_editedRow) {
        m_ui->steps->setFocus();
        endEditing();
        editTimeline(tr("change row %1").arg(*row + 1),
                     [&](staff::Timeline& timeline) { putAction(timeline, action, row); });
    } else if (edit(actionText(action), append)) {
        m_ui->steps->setCurrentRow(static_cast<int>(timeline().actions.size()) - 1);
    }
}

void TimelinePage::beginEditing(int row)
{
    m_editedRow = row;
    m_ui->editor->beginEditing(timeline().actions[row]);
    showPreview();
}

void TimelinePage::endEditing()
{
    m_editedRow.reset();
    m_ui->editor->endEditing();
    showPreview();
}

void TimelinePage::removeRows(const QList<int>& rows)
{
    const QString what = rows.size() == 1 ? actionText(timeline().actions[rows.first()])
                                          : tr("%1 actions").arg(format::number(rows.size()));
    editTimeline(tr("delete %1").arg(what), [&](staff::Timeline& timeline) {
        for (const int row : rows) {
            timeline.actions.removeAt(row);
        }
    });
}

int TimelinePage::countedCost() const
{
    return staff::spells().value(m_ui->countedSpell->currentIndex()).cost();
}

} // namespace yendor::ui::staffpage
