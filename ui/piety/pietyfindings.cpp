#include "ui/piety/pietyfindings.h"
#include "ui_pietyfindings.h"

#include "core/common/limits.h"
#include "core/game/game.h"
#include "ui/piety/fields.h"
#include "ui/piety/ledgerpage.h"
#include "ui/piety/rowdialog.h"

namespace yendor::ui::pietypage {
namespace {

Cell noveltyCell(text::Novelty novelty, const Row& row)
{
    switch (novelty) {
    case text::Novelty::Repeated:
        return {.text = Text::tr("repeated"), .toolTip = Text::tr("The ledger has it already"), .muted = true};
    case text::Novelty::Earlier:
        return {.text = Text::tr("earlier"),
                .toolTip = Text::tr("It happened before the ledger's last row"),
                .muted = true};
    case text::Novelty::Completes: return {Text::tr("ends the last row")};
    case text::Novelty::New: break;
    }
    const bool vague = row.event == Event(Offer{}) || row.event == Event(Offer{Gold{}});
    return {vague ? Text::tr("new; value unknown") : Text::tr("new")};
}

QString deductionText(const text::Deduction& deduction)
{
    QStringList facts;
    if (deduction.piety != Range{}) {
        facts << Text::tr("piety is %1").arg(format::range(deduction.piety));
    }
    if (deduction.timeout != Range::atLeast(0)) {
        facts << Text::tr("the prayer timeout is %1").arg(format::range(deduction.timeout));
    }
    return facts.isEmpty() ? QString()
                           : Text::tr("By itself, the text shows that %1.").arg(facts.join(Text::tr(", and that ")));
}

} // namespace

PietyFindings::PietyFindings(text::PietyReading reading, Ledger ledger, QWidget* parent)
    : Findings(parent),
      m_ui(std::make_unique<Ui::PietyFindings>()),
      m_reading(std::move(reading)),
      m_ledger(std::move(ledger))
{
    m_ui->setupUi(this);
    m_ui->rows->table().setColumns({{tr("Turn"), Qt::AlignRight}, {tr("Event")}, {tr("Status")}, {tr("Message")}});
    m_ui->listEditor->attach(m_ui->rows);
    m_ui->listEditor->setMovable(false);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_ui->rows, m_ui->editHint, m_ui->listEditor}) {
        widget->setHidden(m_reading.rows.isEmpty());
    }
    showChoices(text::deduce(m_reading));
    showRows();

    connect(m_ui->listEditor, &ListEditor::editRequested, this, &PietyFindings::editRow);
    connect(m_ui->listEditor, &ListEditor::removeRequested, this, [this](const QList<int>& rows) {
        for (const int row : rows) {
            m_reading.rows.removeAt(row);
        }
        showRows();
    });
}

PietyFindings::~PietyFindings() = default;

QString PietyFindings::title() const
{
    QStringList parts;
    if (!m_reading.rows.isEmpty()) {
        parts << format::counted(m_reading.rows.size(), tr("event"), tr("events"));
    }
    if (!m_reading.items.isEmpty()) {
        parts << format::counted(Pack{m_reading.items}.itemCount(), tr("thing to offer"), tr("things to offer"));
    }
    return tr("Piety: %1").arg(parts.isEmpty() ? tr("no events") : format::list(parts));
}

void PietyFindings::applyTo(Game& game) const
{
    text::importInto(game.piety, m_reading,
                     {.hero = m_ui->hero->isChecked() ? std::optional(m_named) : std::nullopt,
                      .gifts = m_ui->gifts->value(),
                      .gap = m_ui->gap->isChecked(),
                      .repeats = m_ui->repeats->isChecked(),
                      .pack = m_ui->pack->isChecked()});
}

Link PietyFindings::destination() const
{
    return m_reading.rows.isEmpty() ? Link{pages::plan} : Link{pages::ledger, LedgerPage::lastRow};
}

void PietyFindings::showChoices(const text::Deduction& deduction)
{
    const text::ImportChoices suggested = text::suggestedChoices(m_reading, deduction, m_ledger);
    const auto offer = [](QCheckBox* box, bool applies, bool checked) {
        box->setHidden(!applies);
        box->setChecked(applies && checked);
    };
    m_ui->summary->setText(deductionText(deduction));
    m_ui->summary->setHidden(m_ui->summary->text().isEmpty());

    m_named = text::heroNamedBy(m_reading, deduction, m_ledger.hero);
    m_ui->hero->setText(tr("Make the starting &hero a %1").arg(heroText(m_named)));
    offer(m_ui->hero, m_named != m_ledger.hero, suggested.hero.has_value());

    if (m_ledger.rows.isEmpty()) {
        m_ui->gap->setText(tr("I may have prayed, &offered or offended before this text"));
    }
    m_ui->gifts->setRange(0, limits::gifts);
    m_ui->gifts->setValue(m_ledger.hero.gifts);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_ui->giftsLabel, m_ui->gifts}) {
        widget->setHidden(!m_ledger.rows.isEmpty() || m_reading.rows.isEmpty());
    }
    offer(m_ui->gap, !m_reading.rows.isEmpty() || suggested.gap, suggested.gap);

    QList<Offering> items;
    for (const Stock& stock : std::as_const(m_reading.items)) {
        items << stock.offering;
    }
    m_ui->pack->setText(m_ledger.pack.items.isEmpty()
                            ? tr("&Plan with this inventory's food, corpses and gold")
                            : tr("Re&place the plan's food, corpses and gold with this inventory's"));
    m_ui->pack->setToolTip(offeringList(items));
    offer(m_ui->pack, !items.isEmpty(), suggested.pack);
}

void PietyFindings::showRows()
{
    const QList<text::Novelty> novelty = text::noveltyOf(m_reading, m_ledger.rows);
    m_ui->repeats->setHidden(!novelty.contains(text::Novelty::Repeated) && !novelty.contains(text::Novelty::Earlier));
    m_ui->rows->table().setRows(m_reading.rows.size(),
                                [rows = m_reading.rows, novelty, pantheon = m_named.pantheon()](int index) {
                                    const Row& row = rows[index];
                                    return TableModel::Row{row.turn ? Cell::number(*row.turn) : Cell{"?"},
                                                           {eventText(row.event, pantheon)},
                                                           noveltyCell(novelty[index], row),
                                                           {messagesText(row.seen, Rules::Game)}};
                                });
}

void PietyFindings::editRow(int index)
{
    auto* dialog = new RowDialog(m_reading.rows[index], m_named.god(), this);
    connect(dialog, &RowDialog::edited, this, [=, this](const Row& row) {
        m_reading.rows[index] = row;
        showRows();
    });
    dialog->open();
}

} // namespace yendor::ui::pietypage
