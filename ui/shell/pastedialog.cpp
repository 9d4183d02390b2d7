#include "ui/shell/pastedialog.h"
#include "ui_pastedialog.h"

#include "core/read/paste/plaintext.h"
#include "core/words/format.h"

#include <QComboBox>

namespace yendor::ui {

PasteDialog::PasteDialog(const PastedGame& pasted, const Game& before, const QString& text, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PasteDialog>()), m_answers(learned::presumedAnswers(pasted))
{
    m_ui->setupUi(this);
    m_ui->summary->setText(learned::summary(pasted, before));
    for (const learned::Question& question : learned::questions(pasted, before)) {
        ask(question);
    }
    const bool asks = m_ui->questions->count() > 0;
    m_ui->asking->setVisible(asks);
    m_ui->buttons->setStandardButtons(asks ? QDialogButtonBox::Ok | QDialogButtonBox::Cancel : QDialogButtonBox::Close);

    const QList<learned::Item> items = learned::items(pasted);
    m_ui->read->table().setColumns({{tr("Read")}, {tr("Result")}});
    m_ui->read->table().setRows(items.size(), [items](int row) {
        return TableModel::Row{{items[row].what}, {.text = items[row].outcome, .tone = items[row].tone}};
    });
    showIgnored(read::plainLines(text), pasted.findings.usedLines);

    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PasteDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &PasteDialog::reject);
    resize(QSize(640, 520).boundedTo(parent ? parent->window()->size() : maximumSize()));
}

PasteDialog::~PasteDialog() = default;

void PasteDialog::ask(const learned::Question& question)
{
    auto* label = new Label(this);
    label->setWordWrap(true);
    label->setText(question.text);
    auto* box = new QComboBox(this);
    box->setObjectName("question");
    box->setAccessibleName(question.text);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(question.choices);
    box->setCurrentIndex(question.likeliest);
    if (m_ui->questions->count() == 0) {
        box->setFocus();
    }
    m_ui->questions->addWidget(label);
    m_ui->questions->addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, answer = question.answer](int choice) { answer(m_answers, choice); });
}

void PasteDialog::showIgnored(const QStringList& lines, const QSet<qsizetype>& used)
{
    constexpr qsizetype mostListed = 500;
    constexpr qsizetype longestListed = 160;
    QStringList listed;
    qsizetype count = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!used.contains(index) && !QStringView(lines[index]).trimmed().isEmpty() && ++count <= mostListed) {
            listed << tr("%1: %2").arg(format::number(index + 1), lines[index].simplified().left(longestListed));
        }
    }
    if (count > mostListed) {
        listed << tr("and %1 more").arg(format::number(count - mostListed));
    }
    m_ui->ignored->setTitle(format::counted(count, tr("line ignored"), tr("lines ignored")));
    m_ui->ignored->setLines(listed);
    m_ui->ignored->setVisible(count > 0);
}

} // namespace yendor::ui
