#include "ui/export/OptionsDialog.h"

#include "maze/Error.h"
#include "ui/Strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace clew::ui {

OptionsDialog::OptionsDialog(const QString& title, const QString& action, QWidget* parent,
                             const QStringList& tabs)
    : QDialog(parent), m_outcome(new QLabel(this)), m_preview(new Preview(this))
{
    setWindowTitle(title);
    m_outcome->setObjectName("outcome");
    m_outcome->setTextFormat(Qt::PlainText);
    m_outcome->setWordWrap(true);
    m_outcome->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    // The text changes with every choice, and the form must not change its width with it.
    m_outcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
    m_outcome->setMinimumHeight(fontMetrics().height() * 4);

    auto* buttons = new QDialogButtonBox(this);
    m_action = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    m_action->setDefault(true);
    m_cancel = buttons->addButton(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    const auto newForm = [this](QWidget* holder) {
        QFormLayout* form = m_forms.emplace_back(new QFormLayout(holder));
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        form->setSpacing(8);
        return form;
    };
    if (tabs.isEmpty()) {
        layout->addLayout(newForm(nullptr), 0, 0);
    } else {
        auto* pages = new QTabWidget(this);
        pages->setAccessibleName(title);
        for (const QString& tab : tabs) {
            pages->addTab(newForm(new QWidget)->parentWidget(), tab);
        }
        layout->addWidget(pages, 0, 0);
    }
    layout->addWidget(m_outcome, 1, 0);
    layout->addWidget(m_preview, 0, 1, 2, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 48);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);
}

void OptionsDialog::addRow(QFormLayout& form, const QString& label, QWidget* field)
{
    field->setAccessibleName(QString(label).remove('&').remove(':'));
    if (auto* box = qobject_cast<QCheckBox*>(field)) {
        box->setText(label);
        form.addRow(QString(), box);
    } else {
        form.addRow(label, field);
    }
    m_fields.push_back(field);
}

void OptionsDialog::allow(QWidget* field, bool allowed)
{
    field->setEnabled(allowed);
    for (const QFormLayout* form : m_forms) {
        if (QWidget* label = form->labelForField(field)) {
            label->setEnabled(allowed);
        }
    }
}

void OptionsDialog::watchFields()
{
    const auto changed = [this] { refresh(); };
    for (QWidget* field : m_fields) {
        if (auto* combo = qobject_cast<QComboBox*>(field)) {
            connect(combo, &QComboBox::currentIndexChanged, this, changed);
        } else if (auto* whole = qobject_cast<QSpinBox*>(field)) {
            connect(whole, &QSpinBox::valueChanged, this, changed);
        } else if (auto* decimal = qobject_cast<QDoubleSpinBox*>(field)) {
            connect(decimal, &QDoubleSpinBox::valueChanged, this, changed);
        } else if (auto* line = qobject_cast<QLineEdit*>(field)) {
            connect(line, &QLineEdit::textChanged, this, changed);
        } else if (auto* box = qobject_cast<QCheckBox*>(field)) {
            connect(box, &QCheckBox::toggled, this, changed);
        }
    }
    setTabOrder(m_fields.back(), m_action);
    setTabOrder(m_action, m_cancel);
    m_fields.front()->setFocus();
    refresh();
}

void OptionsDialog::showOutcome(const std::function<QString()>& describe,
                                Preview::Painting painting)
{
    try {
        m_outcome->setText(describe());
    } catch (const Error& error) {
        m_outcome->setText(sentenceOf(error));
        painting = {};
    }
    QFont emphasis = font();
    emphasis.setBold(!painting);
    m_outcome->setFont(emphasis);
    m_action->setEnabled(static_cast<bool>(painting));
    m_preview->request(std::move(painting));
}

} // namespace clew::ui
