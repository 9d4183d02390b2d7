#include "ui/piety/ledgerpage.h"
#include "ui_ledgerpage.h"

#include "core/piety/outlook.h"
#include "core/piety/prayer.h"
#include "core/piety/standing.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/prayeradvice.h"
#include "ui/piety/fields.h"
#include "ui/piety/heropanel.h"
#include "ui/piety/ledgerview.h"
#include "ui/piety/rowdialog.h"
#include "ui/piety/scope.h"

#include <QScrollBar>

namespace yendor::ui::pietypage {
namespace {

/// The bar goes by the least that piety can be.
void showProgress(QProgressBar* bar, const QString& goal, Range piety, qint64 threshold)
{
    const auto percent = static_cast<int>(std::clamp<qint64>(piety.least, 0, threshold) * 100 / threshold);
    bar->setValue(percent);
    bar->setFormat(!piety.hasLeast() && piety.most > 0 ? Text::tr("%1: unknown").arg(goal)
                   : piety.isExact() || percent == 100 ? Text::tr("%1: %p%").arg(goal)
                                                       : Text::tr("%1: at least %p%").arg(goal));
}

/// The last of the rows that disagree, and how many more there are.
QString conflictsLine(const QList<RowResult>& results)
{
    const auto conflicts = [](const RowResult& result) { return result.conflict.has_value(); };
    const auto last = std::ranges::find_if(results.rbegin(), results.rend(), conflicts);
    if (last == results.rend()) {
        return {};
    }
    const auto others = std::ranges::count_if(results, conflicts) - 1;
    return conflictText(results.rend() - last - 1, *last->conflict)
           + (others > 0 ? Text::tr(" %1 marked too.")
                               .arg(format::counted(others, Text::tr("earlier row is"), Text::tr("earlier rows are")))
                         : QString());
}

} // namespace

LedgerPage::LedgerPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyLedgerPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->editor);
    m_ui->preview->setCompact(true);
    m_ui->rows->table().setColumns(ledgerColumns());
    m_ui->listEditor->attach(m_ui->rows);
    m_ui->listEditor->setFixedRows(1);
    m_ui->split->setStretchFactor(0, 3);
    m_ui->split->setStretchFactor(1, 2);
    m_ui->split->setCollapsible(0, false);
    connectTurn(m_ui->turn);

    connect(m_ui->editor, &EventEditor::changed, this, &LedgerPage::showPreview);
    connect(m_ui->editor, &EventEditor::submitted, this, &LedgerPage::addRow);
    connect(m_ui->add, &QPushButton::clicked, this, &LedgerPage::addRow);
    connect(m_ui->example, &QPushButton::clicked, this, &Page::exampleRequested);
    connect(m_ui->paste, &QPushButton::clicked, this, &Page::pasteRequested);
    connect(m_ui->showHero, &QToolButton::toggled, this, &LedgerPage::setHeroShown);

    connect(m_ui->rows, &TableView::currentRowChanged, this, &LedgerPage::showSelectedRow);
    connect(m_ui->rows, &TableView::rowActivated, this, [this](int row) {
        if (row == 0) {
            setHeroShown(true);
            m_hero->setFocus();
        }
    });
    connect(m_ui->reply, &QComboBox::activated, this, &LedgerPage::recordReply);
    connect(m_ui->listEditor, &ListEditor::editRequested, this, &LedgerPage::editRow);
    connect(m_ui->listEditor, &ListEditor::moveRequested, this, [this](int from, int to) {
        editLedger(tr("move an event"), [&](Ledger& edited) { edited.swapRows(from - 1, to - 1); });
    });
    connect(m_ui->listEditor, &ListEditor::removeRequested, this, [this](const QList<int>& rows) {
        editLedger(tr("delete %1").arg(format::counted(rows.size(), tr("event"), tr("events"))), [&](Ledger& edited) {
            for (const int row : rows) {
                edited.rows.removeAt(row - 1);
            }
        });
    });
}

LedgerPage::~LedgerPage() = default;

void LedgerPage::open(const QString& argument)
{
    if (argument == QLatin1String(lastRow)) {
        setHeroShown(false);
        m_ui->rows->setCurrentRow(static_cast<int>(ledger().rows.size()));
    }
}

void LedgerPage::refresh()
{
    // On first show, and when an example or a paste fills an empty ledger, the rows matter more than the hero.
    const bool first = !m_replay || (m_replay->results.isEmpty() && ledger().rows.size() > 1);
    m_replay = derived().piety();
    const State hero = m_replay->now.summary();
    const bool empty = ledger().rows.isEmpty();

    showTurn(m_ui->turn, *m_replay);
    if (m_hero) {
        m_hero->showHero(ledger().hero, rules());
    }
    m_ui->editor->setGod(hero.god());
    m_ui->rows->table().setRows(ledger().rows.size() + 1,
                                [ledger = ledger(), results = m_replay->results, rules = rules()](int row) {
                                    return ledgerCells(ledger, results, row, rules);
                                });
    m_ui->chart->setData(pietyChart(ledger(), *m_replay, rules()));
    for (QWidget* widget : {m_ui->example, m_ui->paste}) {
        widget->setVisible(empty);
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{m_ui->replyLabel, m_ui->reply, m_ui->listEditor}) {
        widget->setHidden(empty);
    }
    if (first) {
        setHeroShown(empty);
        m_ui->rows->setCurrentRow(static_cast<int>(ledger().rows.size()));
    }
    showPreview();
    showSelectedRow();
    showStanding(hero);
}

std::optional<Row> LedgerPage::nextRow() const
{
    auto row = m_ui->editor->row();
    if (row) {
        const State hero = m_replay->now.summary();
        row->turn = hero.rowTurn();
        if (auto* prayer = std::get_if<Pray>(&row->event); prayer && prayer->trouble) {
            prayer->trouble = troubleInEffect(hero, *prayer->trouble);
        }
    }
    return row;
}

bool LedgerPage::isShownRow(int index) const
{
    return m_replay && m_replay->results.size() == ledger().rows.size() && index >= 0 && index < ledger().rows.size();
}

void LedgerPage::addRow()
{
    const auto row = nextRow();
    if (!row) {
        m_ui->editor->explain();
    } else if (editLedger(tr("add an event"), [&](Ledger& edited) { edited.append(*row); })) {
        m_ui->editor->clear();
        m_ui->rows->setCurrentRow(static_cast<int>(ledger().rows.size()));
    }
}

void LedgerPage::editRow(int tableRow)
{
    const int index = tableRow - 1;
    if (!isShownRow(index)) {
        return;
    }
    auto* dialog = new RowDialog(ledger().rows[index], m_replay->results[index].god, this);
    connect(dialog, &RowDialog::edited, this, [=, this](const Row& row) {
        editLedger(tr("edit an event"), [&](Ledger& edited) { edited.rows[index] = row; });
    });
    connect(&document(), &GameDocument::changed, dialog, &QDialog::reject); // the row may be another by then
    dialog->open();
}

void LedgerPage::recordReply()
{
    const int index = m_ui->rows->currentRow() - 1;
    const Messages reply = m_ui->reply->reply();
    if (isShownRow(index) && messagesText(reply, rules()) != messagesText(ledger().rows[index].seen, rules())) {
        editLedger(
            tr("record a message"), [&](Ledger& edited) { edited.rows[index].seen = reply; },
            QStringLiteral("piety.reply.%1").arg(index));
    }
}

void LedgerPage::showStanding(const State& hero)
{
    Advice advice = standingAdvice(hero, rules());
    if (const QString conflicts = conflictsLine(m_replay->results); !conflicts.isEmpty()) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details << conflicts;
    }
    const State other = derived().piety(otherRules(rules())).now.summary();
    const QString otherSentence = bandSentence(other.piety, other.god(), otherRules(rules()));
    if (other.gifts != hero.gifts && other.gifts.isExact()) {
        advice.details << otherRulesLine(
            rules(), tr("piety is %1 and gifts are %2").arg(format::range(other.piety), format::range(other.gifts)));
    } else if (other.piety != hero.piety) {
        advice.details << otherRulesLine(rules(), tr("piety is %1").arg(format::range(other.piety)));
    } else if (!otherSentence.isEmpty() && otherSentence != bandSentence(hero.piety, hero.god(), rules())) {
        advice.details << otherRulesLine(rules(), tr("the message is \"%1\"").arg(otherSentence.chopped(1)));
    }
    m_ui->answer->setAnswer(advice);

    showProgress(m_ui->giftProgress, tr("Gift"), hero.gifts.isExact() ? hero.piety : Range{}, hero.nextGiftAt().most);
    showProgress(m_ui->crownProgress, tr("Crowning"), hero.piety, crownPiety);
    m_ui->crownProgress->setHidden(hero.crowned);
}

void LedgerPage::showPreview()
{
    if (!m_replay) {
        return;
    }
    const State hero = m_replay->now.summary();
    if (const auto row = nextRow()) {
        Advice advice = previewAdvice(hero, *row, m_replay->tracker.preview(*row));
        m_ui->preview->setAnswer(advice);
    } else {
        m_ui->preview->setAnswer(
            Tone::Neutral, tr("Choose an event below to see what it would do. Enter adds it."),
            {tr("You are level %1, %2.").arg(format::range(hero.level), placeText(m_replay->now))});
    }
}

void LedgerPage::showSelectedRow()
{
    const int index = m_ui->rows->currentRow() - 1;
    if (!isShownRow(index)) {
        m_ui->reply->showNothing();
        m_ui->working->setText({});
        return;
    }
    const Row& row = ledger().rows[index];
    const Tracker before = m_replay->trackerBefore(ledger(), index);
    const RowResult& result = m_replay->results[index];
    m_ui->reply->showReplies(before, row);
    const State hero = before.knowledge().changed([&](State& state) { state.roamUntil(row.turn); }).summary();
    QStringList lines = rowWorking(hero, row, result, rules());
    if (result.conflict) {
        lines.insert(1, conflictText(index, *result.conflict));
    }
    m_ui->working->setLines(lines);
}

void LedgerPage::setHeroShown(bool shown)
{
    if (shown && !m_hero) {
        makeHeroPanel();
    }
    m_ui->showHero->setChecked(shown);
    m_ui->heroArea->setVisible(shown);
    if (shown) {
        m_ui->heroArea->setFixedWidth(m_hero->sizeHint().width()
                                      + m_ui->heroArea->verticalScrollBar()->sizeHint().width());
    }
}

void LedgerPage::makeHeroPanel()
{
    m_hero = new HeroPanel;
    m_hero->showHero(ledger().hero, rules());
    m_ui->heroArea->setWidget(m_hero);
    connect(m_hero, &HeroPanel::changeRequested, this, [this](const QString& field, const HeroPanel::Change& change) {
        editLedger(tr("change the starting hero"), [&](Ledger& edited) { change(edited.hero); }, "piety.hero." + field);
    });

    // A latecomer joins the end of the tab order, and belongs before the table.
    QWidget* previous = m_ui->add;
    for (QWidget* field : m_hero->findChildren<QWidget*>()) {
        if (field->focusPolicy() & Qt::TabFocus && !field->focusProxy() && !field->isWindow()
            && field->window() == window()) {
            setTabOrder(std::exchange(previous, field), field);
        }
    }
}

} // namespace yendor::ui::pietypage
