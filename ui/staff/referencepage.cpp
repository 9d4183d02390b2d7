#include "ui/staff/referencepage.h"
#include "ui_referencepage.h"

#include "core/staff/chargeplan.h"
#include "core/staff/spells.h"
#include "core/words/format.h"
#include "core/words/staff/topics.h"
#include "ui/staff/scope.h"

namespace yendor::ui::staffpage {
namespace {

QString topicsHtml()
{
    QString html;
    for (const Topic& topic : topics()) {
        html += QStringLiteral("<h3><a name=\"%1\">%1</a></h3><p>%2</p>")
                    .arg(topic.title.toHtmlEscaped(), topic.text.toHtmlEscaped());
    }
    return html;
}

void fillSummary(TableModel& table)
{
    QList<Column> columns;
    for (const QString& title :
         {Text::tr("Enchantment"), Text::tr("Share\nabsorbed"), Text::tr("Cap when\nnew"),
          Text::tr("After 7 overflows,\nat 10 each"), Text::tr("After 7 overflows,\nat 5 each"),
          Text::tr("Use\nwithin"), Text::tr("Leak"), Text::tr("Melee\nbonus"), Text::tr("Charges\nup to")}) {
        columns << Column{title, Qt::AlignRight};
    }
    QList<TableModel::Row> rows;
    for (const Staff staff : usualStaffs({})) {
        const Staff worn{staff.enchantment, mostRecharges, Reading::Examples};
        rows << TableModel::Row{{.text = format::signedNumber(staff.enchantment)},
                                Cell::percent(staff.sharePercent() / 100.0),
                                Cell::number(staff.cap()),
                                Cell::number(worn.cap()),
                                Cell::number(worn.reread().cap()),
                                {.text = idleLimitText(staff)},
                                Cell::percent(staff.leakPercent() / 100.0),
                                Cell::number(staff.meleeBonus()),
                                Cell::number(mostHeld(staff))};
    }
    table.setColumns(columns);
    table.setRows(rows);
}

void fillSpells(TableModel& table)
{
    QList<TableModel::Row> rows;
    for (const Spell& spell : spells()) {
        rows << TableModel::Row{{.text = spell.name},
                                {.text = spell.school},
                                Cell::number(spell.level),
                                Cell::number(spell.cost()),
                                {.text = format::range(castingCost(spell.cost(), true)), .sortKey = spell.cost()},
                                Cell::number(capacity / spell.cost())};
    }
    table.setColumns({{Text::tr("Spell")},
                      {Text::tr("School")},
                      {Text::tr("Level"), Qt::AlignRight},
                      {Text::tr("Energy"), Qt::AlignRight},
                      {Text::tr("With the Amulet"), Qt::AlignRight},
                      {Text::tr("Casts in 500"), Qt::AlignRight}});
    table.setRows(rows);
}

} // namespace

ReferencePage::ReferencePage(GameDocument& document, QWidget* parent)
    : Page(document, parent), m_ui(std::make_unique<Ui::StaffReferencePage>())
{
    m_ui->setupUi(this);
    m_ui->answer->setAnswer(
        Tone::Neutral, tr("It stores up to 500 energy"),
        {tr("Apply it to bank spare energy. It pays for spells and adds to blows."),
         tr("These rules follow the notes to SmileyByte's patch, whose code could not be checked.")});
    m_ui->topics->document()->setDocumentMargin(space::step);
    m_ui->choices->setChoices({tr("How it works"), tr("Summary table"), tr("Spells")});
    m_ui->choices->setCurrent(0);
    connect(m_ui->choices, &ChipRow::chosen, m_ui->sections, &QStackedWidget::setCurrentIndex);
    connect(m_ui->sections, &QStackedWidget::currentChanged, m_ui->choices, &ChipRow::setCurrent);
    m_ui->topics->setHtml(topicsHtml());
    fillSummary(m_ui->summary->table());
    fillSpells(m_ui->spells->table());
}

ReferencePage::~ReferencePage() = default;

void ReferencePage::open(const QString& argument)
{
    if (const qsizetype spell = spellNames().indexOf(argument); spell >= 0) {
        m_ui->sections->setCurrentWidget(m_ui->spellsTab);
        m_ui->spells->setCurrentRow(static_cast<int>(spell));
    } else if (argument == u"summary") {
        m_ui->sections->setCurrentWidget(m_ui->summaryTab);
    } else {
        m_ui->sections->setCurrentWidget(m_ui->topicsTab);
        m_ui->topics->scrollToAnchor(argument);
    }
}

} // namespace yendor::ui::staffpage
