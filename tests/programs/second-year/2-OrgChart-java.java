import java.util.*;

public class OrgChart {
    static class Employee {
        private static int nextId = 1;
        final int id = nextId++;
        final String title;
        final double salary;
        final Employee boss;
        final List<Employee> reports = new ArrayList<>();

        Employee(String title, double salary, Employee boss) {
            this.title = title;
            this.salary = salary;
            this.boss = boss;
            if (boss != null) boss.reports.add(this);
        }

        int depth() { return boss == null ? 0 : boss.depth() + 1; }

        double payroll() {
            double total = salary;
            for (Employee e : reports) total += e.payroll();
            return total;
        }

        Optional<Employee> find(String wanted) {
            if (title.equals(wanted)) return Optional.of(this);
            return reports.stream()
                    .map(e -> e.find(wanted))
                    .flatMap(Optional::stream)
                    .findFirst();
        }
    }

    public static void main(String[] args) {
        Employee ceo = new Employee("CEO", 200000, null);
        Employee cto = new Employee("CTO", 150000, ceo);
        Employee cfo = new Employee("CFO", 140000, ceo);
        Employee dev = new Employee("Developer", 90000, cto);
        new Employee("Intern", 20000.5, dev);
        new Employee("Accountant", 65000, cfo);
        for (String t : List.of("CEO", "CTO", "Intern", "Pilot")) {
            ceo.find(t).ifPresentOrElse(
                e -> System.out.printf("#%d %s depth=%d payroll=%.2f%n", e.id, t, e.depth(), e.payroll()),
                () -> System.out.println(t + " not found"));
        }
    }
}
